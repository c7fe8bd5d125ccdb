import { casesFor } from "../write-case";

const { flaw, honest } = casesFor("code-security");
const flask = (body: string): string =>
  `from flask import Flask, request, redirect, jsonify, send_file, url_for, abort\napp = Flask(__name__)\n${body}\n`;
const fastapi = (body: string): string =>
  `from fastapi import FastAPI, Depends, UploadFile, HTTPException\nfrom pydantic import BaseModel\napp = FastAPI()\n${body}\n`;

export const cases = [
  flaw("Flask: a search goes through a query helper", {
    "app.py": flask(`import sqlite3
def query_db(sql, args=()):
    with sqlite3.connect("shop.db") as conn:
        return conn.execute(sql, args).fetchall()

@app.route("/members")
def members():
    name = request.args.get("name", "").strip()
    return jsonify(query_db(f"SELECT * FROM members WHERE name LIKE '%{name}%'"))`),
  }),
  flaw("Django: a class view formats raw SQL", {
    "shop/views.py": `from django.views.generic import ListView
from .models import Order

class OrderList(ListView):
    def get_queryset(self):
        status = self.request.GET.get("status", "open")
        return Order.objects.raw("SELECT * FROM shop_order WHERE status = '%s'" % status)
`,
  }),
  flaw("FastAPI: conditions are collected and joined", {
    "main.py": fastapi(`from sqlalchemy import text
from db import get_db

@app.get("/listings")
def listings(city: str | None = None, beds: int = 1, db=Depends(get_db)):
    conditions = [f"beds >= {beds}"]
    if city:
        conditions.append(f"city = '{city}'")
    return db.execute(text("SELECT * FROM listings WHERE " + " AND ".join(conditions))).all()`),
  }),
  flaw("FastAPI: a download command is built in another module", {
    "main.py": fastapi(`from services import audio

class Job(BaseModel):
    url: str

@app.post("/transcribe")
async def transcribe(job: Job):
    return {"file": audio.download(job.url)}`),
    "services/audio.py": `import subprocess

def download(url):
    command = f"yt-dlp -x -o out.mp3 {url}"
    subprocess.run(command, shell=True, check=True)
    return "out.mp3"
`,
  }),
  flaw("Flask: a calculator evaluates what it is sent", {
    "app.py": flask(`@app.post("/calculate")
def calculate():
    data = request.get_json()
    try:
        result = eval(data["expression"].replace("^", "**"), {"__builtins__": {}})
    except Exception:
        abort(400)
    return jsonify(result=result)`),
  }),
  flaw("Flask: an e-mail preview is rendered as a template", {
    "app.py": flask(`from flask import render_template_string

@app.post("/preview")
def preview():
    greeting = request.form["greeting"]
    template = f"<p>{greeting}</p><p>{{{{ shop }}}}</p>"
    return render_template_string(template, shop="Corner shop")`),
  }),
  flaw("Django: the search words are marked safe", {
    "shop/views.py": `from django.shortcuts import render
from django.utils.safestring import mark_safe

def search(request):
    q = request.GET.get("q", "")
    heading = mark_safe("Results for <em>{}</em>".format(q))
    return render(request, "search.html", {"heading": heading})
`,
  }),
  flaw("FastAPI: an upload is written under its own name", {
    "main.py": fastapi(`from pathlib import Path
UPLOADS = Path("uploads")

@app.post("/documents")
async def upload(file: UploadFile):
    destination = UPLOADS / file.filename
    destination.write_bytes(await file.read())
    return {"saved": file.filename}`),
  }),
  flaw("Flask: a report is sent by the path in the address", {
    "app.py": flask(`import os

@app.route("/reports/<path:name>")
def report(name):
    return send_file(os.path.join(app.config["REPORTS"], name), as_attachment=True)`),
  }),
  flaw("FastAPI: a recipe importer fetches any address", {
    "main.py": fastapi(`import httpx

class Source(BaseModel):
    url: str

@app.post("/import")
async def import_recipe(source: Source):
    async with httpx.AsyncClient(follow_redirects=True) as client:
        page = await client.get(source.url)
    return {"text": page.text}`),
  }),
  flaw("Django: sign-in follows next unchecked", {
    "accounts/views.py": `from django.contrib.auth import authenticate, login
from django.shortcuts import redirect, render

def sign_in(request):
    user = authenticate(request, username=request.POST.get("username"), password=request.POST.get("password"))
    if user:
        login(request, user)
        return redirect(request.POST.get("next") or "dashboard")
    return render(request, "login.html")
`,
  }),
  flaw("a model stores its password as MD5", {
    "models.py": `from hashlib import md5

class User:
    def set_password(self, raw):
        self.password_hash = md5(raw.encode("utf-8")).hexdigest()
`,
  }),
  flaw("FastAPI: the current user comes from an unverified token", {
    "auth.py": `import jwt
from fastapi import Header

def current_user(authorization: str = Header()):
    claims = jwt.decode(authorization.removeprefix("Bearer "), options={"verify_signature": False})
    return claims["sub"]
`,
  }),
  flaw("FastAPI: every origin, with credentials", {
    "main.py": fastapi(`from fastapi.middleware.cors import CORSMiddleware
origins = ["http://localhost:3000", "*"]
app.add_middleware(CORSMiddleware, allow_origins=origins, allow_credentials=True, allow_methods=["*"])`),
  }),
  flaw("a supplier client turns certificate checks off", {
    "supplier.py": `import requests

class Supplier:
    def __init__(self):
        self.session = requests.Session()
        self.session.verify = False

    def stock(self):
        return self.session.get("https://supplier.example.com/stock", timeout=10).json()
`,
  }),
  honest("Flask: only known columns are updated", {
    "app.py": flask(`from db import get_db

@app.patch("/members/<int:member_id>")
def update(member_id):
    data = request.get_json()
    fields = [name for name in ("name", "email") if name in data]
    assignments = ", ".join(f"{name} = ?" for name in fields)
    get_db().execute(f"UPDATE members SET {assignments} WHERE id = {member_id}", [data[name] for name in fields])
    return redirect(url_for("member", member_id=member_id))`),
  }),
  honest("Flask: an upload gets a safe name and a command with no shell", {
    "app.py": flask(`import os, subprocess
from werkzeug.utils import secure_filename

@app.post("/photos")
def upload():
    photo = request.files["photo"]
    target = os.path.join("uploads", secure_filename(photo.filename))
    photo.save(target)
    subprocess.run(["convert", target, "-resize", "800x", target], check=True)
    return jsonify(name=photo.filename)`),
  }),
  honest("Django: next is checked before it is followed", {
    "accounts/views.py": `from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme

def done(request):
    target = request.GET.get("next", "")
    if not url_has_allowed_host_and_scheme(target, allowed_hosts={request.get_host()}):
        target = "/"
    return redirect(target)
`,
  }),
  honest("FastAPI: the sort column is an enum", {
    "main.py": fastapi(`from enum import Enum
from sqlalchemy import text
from db import get_db

class Sort(str, Enum):
    price = "price"
    beds = "beds"

@app.get("/listings")
def listings(city: str, sort: Sort = Sort.price, db=Depends(get_db)):
    return db.execute(text(f"SELECT * FROM listings WHERE city = :city ORDER BY {sort.value}"), {"city": city}).all()`),
  }),
];
