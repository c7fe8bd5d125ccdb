export type DefaultZone = { title: string; patterns: string[] };

// Letter case cannot mark where a word ends, so `LoginForm` is told from `author` by the words that usually follow.
const endings =
  "form,page,button,modal,view,route,service,provider,context,controller,handler,middleware,guard,client,api,util,helper,store,config,hook,webhook,reset";

/** A file or folder with one of these as a whole word of its name. */
const named = (words: string): string => `{,*[._-],use}{${words}}{,[._-]*,{${endings}}*}`;

export const defaultZones: DefaultZone[] = [
  {
    title: "files that hold secret keys",
    patterns: [".env*", "!.env*{example,sample,template,dist}"],
  },
  {
    title: "the files for signing in",
    patterns: [
      named(
        "auth,oauth,oauth2,authentication,authenticate,authorization,login,logout,signin,sign-in,sign_in,password,passwords",
      ),
      "(auth)",
      "*nextauth*",
    ],
  },
  {
    title: "the files for payments",
    patterns: [named("payment,payments,billing,checkout,stripe,paypal,refund,refunds")],
  },
  {
    title: "files that reshape your stored data",
    patterns: ["{migration,migrations,migrate,alembic}", "{migrate,migration}.*", "schema.{prisma,sql}"],
  },
  {
    title: "files that put your app online",
    patterns: [
      "{deploy,deployment,deployments,k8s,kubernetes,helm,terraform}",
      "deploy{,[._-]*}.{sh,js,mjs,ts,py,yml,yaml,json}",
      "{Dockerfile,Dockerfile.*,docker-compose*,compose.yml,compose.yaml,Procfile,*.tf,*.tfvars}",
      "{vercel.json,netlify.toml,fly.toml,render.yaml,railway.json,railway.toml,wrangler.*,firebase.json,serverless.yml,app.yaml}",
      "{.gitlab-ci.yml,.circleci}",
      ".github/workflows",
    ],
  },
];
