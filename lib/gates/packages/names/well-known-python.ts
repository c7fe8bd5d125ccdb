const namesDetail = `
requests urllib3 numpy pandas django flask fastapi boto3 botocore setuptools wheel pip certifi idna charset-normalizer
typing-extensions python-dateutil packaging six pyyaml cryptography cffi pycparser attrs click jinja2 markupsafe werkzeug
itsdangerous blinker pydantic pydantic-core pydantic-settings annotated-types typing-inspection starlette uvicorn gunicorn
hypercorn daphne waitress gevent greenlet eventlet uvloop httptools watchfiles websockets websocket-client httpx httpcore
h11 h2 anyio sniffio trio aiohttp aiofiles aiosignal aiosqlite aiobotocore aiohappyeyeballs frozenlist multidict yarl
propcache async-timeout tornado twisted sanic bottle falcon pyramid quart litestar cherrypy streamlit gradio dash panel
sqlalchemy sqlmodel alembic peewee psycopg psycopg2 psycopg2-binary psycopg-binary psycopg-pool asyncpg pymysql mysqlclient
mysql-connector-python pymongo motor redis hiredis elasticsearch opensearch-py pyodbc duckdb sqlparse pgvector supabase
celery kombu billiard amqp vine rq dramatiq apscheduler schedule croniter pika kafka-python confluent-kafka flower
djangorestframework djangorestframework-simplejwt django-cors-headers django-filter django-environ django-allauth
django-extensions django-debug-toolbar django-storages django-redis django-crispy-forms django-stubs django-htmx
django-celery-beat django-ninja django-anymail django-compressor django-model-utils drf-spectacular drf-yasg dj-database-url
channels asgiref whitenoise wagtail flask-sqlalchemy flask-login flask-wtf flask-cors flask-migrate flask-mail flask-limiter
flask-caching flask-restful flask-restx flask-jwt-extended flask-socketio flask-bcrypt flask-session flask-admin flask-babel
wtforms marshmallow email-validator dnspython python-multipart python-dotenv python-decouple environs dynaconf
python-jose pyjwt authlib oauthlib requests-oauthlib passlib bcrypt argon2-cffi pynacl pyopenssl pycryptodome pycryptodomex
paramiko rsa pyasn1 pyasn1-modules ecdsa pyotp keyring bleach nh3 defusedxml stripe twilio sendgrid resend slack-sdk
sentry-sdk structlog loguru prometheus-client opentelemetry-api opentelemetry-sdk python-json-logger datadog
openai anthropic tiktoken langchain langchain-core langchain-community langchain-openai langgraph llama-index litellm mcp
transformers tokenizers datasets accelerate safetensors huggingface-hub sentence-transformers sentencepiece chromadb
torch torchvision torchaudio tensorflow tensorboard keras jax jaxlib onnx onnxruntime xgboost lightgbm catboost mlflow wandb
scikit-learn scikit-image scipy sympy mpmath statsmodels numba llvmlite networkx joblib threadpoolctl dask ray polars pyarrow
xarray h5py matplotlib seaborn plotly bokeh altair contourpy cycler fonttools kiwisolver pyparsing pillow imageio
opencv-python opencv-python-headless opencv-contrib-python moviepy pydub librosa soundfile pytesseract nltk spacy gensim
shapely geopandas pyproj geopy folium openpyxl xlrd xlwt xlsxwriter et-xmlfile python-docx python-pptx pypdf pypdf2 pymupdf
pdfplumber pdfminer-six reportlab weasyprint fpdf2 qrcode markdown markdown-it-py mdurl mistune docutils pygments
beautifulsoup4 bs4 soupsieve lxml html5lib webencodings scrapy selenium playwright feedparser xmltodict
pytest pytest-cov pytest-asyncio pytest-mock pytest-django pytest-xdist pytest-timeout pytest-flask pytest-env pytest-sugar
pytest-benchmark pytest-rerunfailures pytest-httpx pluggy iniconfig execnet coverage tox nox mock hypothesis faker
factory-boy freezegun time-machine responses respx requests-mock vcrpy moto locust parameterized
black ruff flake8 flake8-bugbear pylint isort mypy mypy-extensions pyright pyflakes pycodestyle pydocstyle mccabe astroid
autopep8 yapf bandit pre-commit identify cfgv nodeenv virtualenv distlib filelock platformdirs pathspec codespell
types-requests types-pyyaml types-setuptools types-python-dateutil pandas-stubs typeguard
build twine hatch hatchling hatch-vcs flit flit-core poetry poetry-core pdm pdm-backend uv uv-build pipenv pipx pip-tools
setuptools-scm maturin cython pybind11 cmake ninja meson meson-python scikit-build-core pyinstaller trove-classifiers
sphinx sphinx-rtd-theme furo myst-parser mkdocs mkdocs-material mkdocstrings pymdown-extensions babel alabaster
ipython ipykernel ipywidgets jupyter jupyterlab jupyter-client jupyter-core notebook nbconvert nbformat traitlets jedi parso
prompt-toolkit wcwidth pexpect ptyprocess pyzmq debugpy decorator nest-asyncio
rich typer textual tqdm colorama termcolor tabulate prettytable docopt fire questionary shellingham humanize
pytz tzdata tzlocal arrow pendulum dateparser isodate holidays toml tomli tomli-w tomlkit ruamel-yaml ujson orjson simplejson
msgpack msgspec jsonschema jsonschema-specifications referencing rpds-py jsonpatch jsonpointer jmespath protobuf grpcio
grpcio-tools grpcio-status cattrs dataclasses-json regex chardet unidecode python-slugify inflection rapidfuzz emoji
phonenumbers pycountry validators more-itertools toolz sortedcontainers cachetools diskcache tenacity backoff wrapt deprecated
psutil watchdog distro dill cloudpickle exceptiongroup importlib-metadata importlib-resources zipp future appdirs semver
s3transfer s3fs fsspec awscli google-auth google-api-core google-api-python-client google-auth-oauthlib google-genai
googleapis-common-protos google-cloud-storage google-cloud-bigquery google-cloud-firestore google-cloud-core
google-generativeai firebase-admin gspread httplib2 azure-core azure-identity azure-storage-blob msal docker kubernetes
ansible fabric invoke gitpython pygithub requests-toolbelt pysocks mako graphene graphql-core strawberry-graphql
python-socketio python-engineio python-telegram-bot discord-py tweepy yfinance yt-dlp pygame pyqt5 pyqt6 pyside6 kivy
pyserial pywin32 pyperclip pyautogui python-magic brotli zstandard lz4 pyspark snowflake-connector-python apache-airflow`;

/** Widely used packages on PyPI, by their normalised names. Model-written, and no ranking. */
export const wellKnownPython: string[] = namesDetail.trim().split(/\s+/);
