import { expect, test } from "vitest";
import { codeOf } from "../../analysis/code/code";
import { versionOf } from "../fixtures/make-subject";
import { findRoutes } from "./find-routes";

test.each([
  [
    "Express",
    {
      "server.js": 'const api = require("./api");\napp.use("/api", auth, api);\naxios.get("/other", {});',
      "api.js": 'import users from "./users";\nrouter.use("/users", users);',
      "users.js": 'router.get("/:id", show);\nrouter.get("/:id/delete", remove);\nrouter.route("/").get(list);',
    },
    ["/api/users/:id", "/api/users"],
  ],
  [
    "Next.js",
    { "src/app/(shop)/api/orders/[id]/route.ts": "export async function GET() {}", "pages/api/me.ts": "" },
    ["/api/orders/:id", "/api/me"],
  ],
  [
    "Flask",
    {
      "app.py": 'from people import bp\napp.register_blueprint(bp, url_prefix="/people")',
      "people.py":
        'bp = Blueprint("p", __name__, url_prefix="/p")\n@bp.route("/<int:pk>")\ndef a(): pass\n@bp.route("/x", methods=["POST"])\ndef b(): pass',
    },
    ["/people/:pk"],
  ],
  [
    "FastAPI",
    {
      "main.py":
        'from routers import items, users\napp.include_router(items.router, prefix="/v1")\napp.include_router(users.router)',
      "routers/items.py": 'router = APIRouter(prefix="/items")\n@router.get("/")\ndef a(): pass',
      "routers/users.py": 'router = APIRouter()\n@router.get("/users/{user_id}")\ndef a(): pass',
    },
    ["/v1/items/", "/users/:user_id"],
  ],
  [
    "Django",
    {
      "site/urls.py": 'urlpatterns = [path("admin/", admin.site.urls), path("shop/", include("shop.urls"))]',
      "shop/urls.py": 'urlpatterns = [path("orders/<int:pk>/", views.order), path("logout/", views.out)]',
    },
    ["/shop/orders/:pk/"],
  ],
])("finds the routes of %s that only read", async (_, files, paths) => {
  const code = codeOf(versionOf(files));
  const routes = await findRoutes(code, (await code.open(Object.keys(files))).files);
  expect(routes.filter(({ method }) => method === "GET").map(({ path }) => path)).toEqual(paths);
});
