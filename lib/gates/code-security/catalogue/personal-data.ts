/** Records of people, and of what they sent or bought. Nobody means to show a stranger all of them. */
export const privateRecords =
  /(^|_)(orders?|payments?|invoices?|customers?|messages?|bookings?|reservations?|appointments?|patients?|leads?|subscribers?|contacts?|secrets?|tokens?|api_keys?|transactions?|submissions?|applicants?|registrations?|signups?|waitlist|[ei]nquir(y|ies)|clientes?|pacientes?|pedidos?|agendamentos?)$/;

/** The people themselves. */
export const people =
  /^(users?|members?|customers?|accounts?|clients?|patients?|employees?|students?|subscribers?|leads?|contacts|applicants?|admins|usuarios?|clientes?|pacientes?)$/;

const personalField =
  /(^|_)(e_?mail(_address)?|(tele)?phone(_?(number|no))?|mobile(_(number|no))?|tel|whatsapp|telefon[eo]?|celular|correo|(home|shipping|billing|delivery|ip)_address|date_of_birth|birth_?(date|day)|dob|ssn|cpf|passport(_number)?|national_id|iban|card_number|salary)$/;
const secretField =
  /(^|_)(pass(word|wd)(_hash)?|senha|api_key|secret(_key)?|(access|refresh|reset|auth|session)_token)$/;
/** A setting about such a field, or a detail that is there to be published. */
const aboutOne =
  /^(is|has|show|hide|allow|send|notify|use|requires?|public|support|business|office|company|store|from|sender)_/;
/** Their phone numbers are on their doors. */
const listings =
  /(^|_)(business(es)?|compan(y|ies)|organi[sz]ations?|stores?|shops?|restaurants?|venues?|locations?|branch(es)?|offices?|clinics?|hospitals?|schools?|universit(y|ies)|hotels?|settings|config|site_\w+|empresas?|lojas?)$/;

/** Whether a field of this name, in this table, tells how to reach, identify or sign in as someone. */
export function isPersonalField(field: string, table = ""): boolean {
  const name = snakeCase(field);
  return !aboutOne.test(name) && (secretField.test(name) || (personalField.test(name) && !listings.test(table)));
}

export function snakeCase(name: string): string {
  return name
    .replace(/([a-z\d])(?=[A-Z])/g, "$1_")
    .replace(/[ -]/g, "_")
    .toLowerCase();
}
