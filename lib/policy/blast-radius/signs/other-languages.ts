import { type AreaSigns, anyOf, near, words } from "./signs";

const rest = String.raw`\p{L}*`;
const erase = `elimin${rest}|borr[ae]r?|supprim${rest}|effac${rest}|exclu[ai]r?|apag[au]${rest}|cancell(?:are|a)|(?:meng)?hapus|удал${rest}|xóa|xoá`;
const records = `cuentas?|datos|usuarios?|comptes?|données|utilisateurs?|contas?|dados|usuários?|account|dati|utent[ei]|akun|data|аккаунт${rest}|уч[её]тн${rest}|данны${rest}|пользовател${rest}|tài khoản|dữ liệu`;

/**
 * The main words of Spanish, Portuguese, French, Italian, German, Dutch, Russian, Turkish, Indonesian and Vietnamese,
 * then of Chinese, Japanese, Korean, Hindi and Arabic, where a word may be joined to its neighbours.
 */
export const otherLanguageSigns: AreaSigns = {
  "sign-in": anyOf(
    words(
      `contraseñas?|inici${rest} (?:de )?sesi[oó]n|cerrar sesi[oó]n|autenti[cf]${rest}|senhas?|iniciar sessão`,
      `mots? de passe|se connecter|page de connexion|authentifi${rest}|accedere con`,
      `${rest}passw[oö]rt${rest}|kennwort${rest}|anmeld${rest}|einlogg${rest}|wachtwoord${rest}|inloggen`,
      `парол${rest}|авториз${rest}|аутентифи${rest}|войти|логин${rest}`,
      `şifre${rest}|giriş yap${rest}|kata sandi|masuk dengan|mật khẩu|đăng nhập`,
    ),
    /登录|登入|登錄|密码|密碼|身份验证|ログイン|サインイン|パスワード|認証|로그인|비밀번호/u,
    /पासवर्ड|लॉग ?इन|साइन ?इन|كلمة (?:ال)?(?:مرور|سر)|تسجيل (?:ال)?دخول/u,
  ),
  money: anyOf(
    words(
      `pagar|pagos?|paguen?m?|pagament[oi]s?|pagare|reembols${rest}|rimbors${rest}|cobrar|tarjetas? de cr[eé]dito|cartão de crédito`,
      `payer|paiements?|rembours${rest}|carte bancaire|factura${rest}`,
      `bezahl${rest}|${rest}(?<!an)zahlung${rest}|(?:rück)?erstatt${rest}|kreditkarte${rest}|betal(?:en|ing${rest})|terugbetal${rest}`,
      `оплат${rest}|оплач${rest}|плат[её]ж${rest}|возврат${rest} (?:денег|средств)`,
      `ödeme${rest}|para iadesi|(?:mem)?bayar|pembayaran|thanh toán|hoàn tiền`,
    ),
    /支付|付款|退款|结账|結帳|信用卡|支払|決済|返金|課金|결제|환불/u,
    /भुगतान|पेमेंट|रिफंड|الدفع|مدفوعات|استرداد|بطاقة (?:ال)?ائتمان/u,
  ),
  production: anyOf(
    words(
      "(?:en|a) producci[oó]n|despliegue|(?:em|para) produção|en production|déploiement|déployer|in produzione",
      `produktiv(?:system|server|umgebung)|produktions(?:server|umgebung)|in produktion|deployen|naar productie`,
      `продакш${rest}|депло${rest}|задепло${rest}|canlıya al${rest}|ke produksi|triển khai lên`,
    ),
    /部署|生产环境|生產環境|本番|デプロイ|배포|운영 ?(?:서버|환경)|प्रोडक्शन|डिप्लॉय|بيئة الإنتاج/u,
  ),
  migrations: anyOf(
    words(
      `migraci[oó]n(?:es)?|migraç${rest}|migrar|migrer|migrazion[ei]|migrier${rest}|datenbank(?:migration|schema|tabelle)${rest}|migratie|миграци${rest}|migrasi`,
      near(
        "columna|coluna|colonne|colonna|spalte|kolom|столбец|колонку",
        `tabla|tabela|table|tabella|${rest}tabelle|tabel|таблиц${rest}`,
        4,
      ),
    ),
    /(?:数据|資料|數據).?(?:迁移|遷移)|迁移数据|表结构|マイグレーション|データ(?:ベース)?の?移行|마이그레이션|माइग्रेशन|ترحيل/u,
  ),
  "data-deletion": anyOf(
    words(
      near(erase, `(?:l')?(?:${records})`),
      near(`${rest}(?:konto|konten|daten|gegevens)|account|benutzer|kunden`, `(?:ge)?lösch${rest}|verwijder${rest}`),
      near(`lösche${rest}|verwijder`, `${rest}(?:konto|konten|daten|gegevens)|account|benutzer`),
      near(`hesab${rest}|hesap${rest}|veri(?:ler${rest}|yi)`, `sil${rest}`, 1),
    ),
    /(?:删除|刪除|注销|清空).{0,6}(?:账[户号]|帳[戶號]|数据|資料|用户)|(?:アカウント|データ|ユーザー).{0,4}(?:削除|消去)|退会/u,
    /(?:계정|데이터).{0,4}삭제|회원 ?탈퇴|(?:खाता|खाते|अकाउंट|डेटा).{0,10}(?:हटा|मिटा|डिलीट)|حذف.{0,8}(?:حساب|بيانات)/u,
  ),
};
