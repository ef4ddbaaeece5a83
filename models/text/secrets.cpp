#include "models/text/secrets.h"

#include <QCryptographicHash>
#include <QProcessEnvironment>
#include <QRandomGenerator>
#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace stepwatch::secrets {
namespace {

constexpr QLatin1StringView kMask("***");
constexpr QLatin1StringView kMarkStart("sha256 ");

/// `hubToken`, `--hub-token` and `HUB_TOKEN` all give `_hub_token`.
QString inSnakeCase(QString name) {
    static const QRegularExpression boundary(uR"(\A[\W_]*|[\W_]+|(?<=[a-z\d])(?=[A-Z]))"_s);
    return name.replace(boundary, u"_"_s).toLower();
}

/// As a generated key does, and a word, a path or a model's name does not.
bool looksRandom(const QString& value) {
    static const QRegularExpression random(
        uR"(\A(?![/~.])\S*?(?:(?<![[:alnum:]])(?=[[:alpha:]]*+\d)(?=\d*+[[:alpha:]])[[:alnum:]]{16})"
        uR"(|[[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-))"_s);
    return value.contains(random);
}

bool isNumber(const QString& value) {
    static const QRegularExpression number(uR"(\A[-+]?(?:[\d_.]{1,16}(?:e[-+]?\d+|[kmbgt])?|nan|inf)\z)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    return value.contains(number);
}

/// In training, most tokens are pieces of text, or counts of them. `words` is the name in snake case.
bool isSecretToken(const QString& name, const QString& words, const QString& value) {
    static const QRegularExpression ofLogin(
        uR"((?:\A|_(?:hf|hub|huggingface|api|auth|oauth|access|session|security|secret|private|bearer|refresh)"
        uR"(|github|gh|gitlab|slack|bot|wandb|neptune|tracking|read|write))_?token\z)"_s);
    static const QRegularExpression ofText(
        uR"(_(?:per|[be]o[a-z]|so[st]|pad|padding|unk|unknown|oov|sep|cls|class|mask|blank|special|start|end|stop)"
        uR"(|image|img|audio|video|placeholder|initializer|instance|concept|modifier|trigger|lang|task)_?token\z)"_s);
    static const QRegularExpression markup(uR"(\A(?:<.*>|\[.*\]|.)\z)"_s);
    static const QRegularExpression word(uR"(\A(?:.{1,5}|[a-z_]{1,10})\z)"_s);
    if (isNumber(value) || value.contains(markup) || words.contains(ofText)) {
        return false;
    }
    return words.contains(ofLogin) || name.endsWith(u"TOKEN") || !value.contains(word);
}

bool isSecret(const QString& name, const QString& value) {
    static const QRegularExpression hint(u"token|key|secret|pass|pwd|auth|credential|pat\\b|webhook"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    // A switch, a scheme of login, or a reference to a secret that is kept elsewhere.
    static const QRegularExpression noValue(
        uR"(\A(?:(?i)|true|false|none|null|nil|bearer|basic|(?-i)\$[A-Z_]+|\$\{.*|<\w+>)\z)"_s);
    static const QRegularExpression always(
        uR"((?:password|passwd|passphrase|secret|_credentials?|_authorization|[^_]_pwd|_webhook(?:_url)?)"
        uR"(|_(?:db|smtp|mail|user|proxy|admin)_pass|_(?:github|gh|gitlab)_pat|access_key_id)"
        uR"(|(?:api|access|secret|private|auth|account|licen[cs]e|encryption|signing|subscription|master|app)"
        uR"(|client|wandb|openai|anthropic|comet|kaggle|hf|hub|aws)_?key)(?:_?\d+)?\z)"_s);
    static const QRegularExpression sometimes(
        uR"(_(?:tokens?|(?:api)?keys?|secrets?|password|pass|pwd|auth|pat)(?:_|\z))"_s);

    if (!name.contains(hint) || value.contains(noValue)) {
        return false;
    }
    const QString words = inSnakeCase(name);
    return words.contains(always) || (words.endsWith(u"token") && isSecretToken(name, words, value)) ||
           (words.contains(sometimes) && looksRandom(value)) || (name.endsWith(u"_PASS") && !isNumber(value));
}

void addByShape(const QString& text, QList<Stretch>& found) {
    // What stands before a \K is no part of the secret.
    static const QRegularExpression shapes(QStringList{
        uR"((?<![[:alnum:]])(?:hf_[[:alnum:]]{30,}|api_org_[[:alnum:]]{30,})"_s, // Hugging Face
        uR"(wandb_v\d_\w{30,}|local-[[:xdigit:]]{40})"_s,                        // W&B
        uR"(sk-(?:proj|ant|or|svcacct|admin)-[\w-]{20,}|sk-[[:alnum:]]{20,})"_s, // OpenAI, Anthropic
        uR"(gh[pousr]_[[:alnum:]]{30,}|github_pat_\w{30,}|glpat-[\w-]{20,})"_s,  // GitHub, GitLab
        uR"(A[KS]IA[A-Z\d]{16}\b|AIza[\w-]{35}|ya29\.[\w.-]{20,})"_s,            // AWS, Google
        uR"(xox[abeprs]-[\w-]{20,}|dapi[[:xdigit:]]{32}|nvapi-[\w-]{30,})"_s,    // Slack, Databricks, NVIDIA
        uR"(eyJ[\w+/.-]{40,}=*))"_s,                                             // JSON web tokens, Neptune
        uR"(://[^\s/:@]{0,200}+:\K[^\s/'"]{1,200}(?=@))"_s,                      // a password in a URL
        uR"(://\K[[:alnum:]]{20,200}+(?=@|:x-oauth-basic@))"_s,                  // a token as its user
        uR"([?&](?:sig|Signature|X-(?:Amz|Goog)-Signature)=\K[\w%+/=~-]{16,})"_s,
        uR"((?:hooks\.slack\.com/services|discord\.com/api/webhooks)/\K[\w/-]{20,})"_s,
        uR"(Bearer \K[\w+/.~=-]{16,}|(?i:Authorization: ?(?:Bearer|Token|Basic) )\K[\w+/.~=-]{4,}|Basic \K(?=[a-z]*+[A-Z\d])[[:alnum:]+/]{16,}=*)"_s,
        uR"(wandb login (?:--\S+ )*+\K[[:xdigit:]]{40})"_s,
        uR"(PRIVATE KEY-----\s*+\K[[:alnum:]+/=\s\\]{20,})"_s,
    }
                                               .join(u'|'));
    for (const QRegularExpressionMatch& match : shapes.globalMatch(text)) {
        found.append({match.capturedStart(), match.capturedEnd()});
    }
}

void addByName(const QString& text, QList<Stretch>& found) {
    // It starts within the name, which lets the search skip ahead. The value is only looked at, since another
    // setting may stand inside it.
    static const QRegularExpression setting(
        uR"((?i:token|key|secret|pass|pwd|auth|credential|_pat|webhook)[\w-]{0,40}+)"
        uR"((?=(?<mark>\\?['"]?\h{0,40}+[:=|│]\h{0,80}+|\h{1,40}+|['"],\h?))"
        uR"((?|\\"([^"\\\n]++)|"((?:[^"\\\n]++|\\.)++)|'([^'\n]++)|([^\s'",;&|│)\]}\\]{1,4000}+))))"_s);
    constexpr qsizetype kLongestName = 100;
    for (const QRegularExpressionMatch& match : setting.globalMatch(text)) {
        qsizetype begin = match.capturedStart();
        while (begin > 0 && match.capturedEnd() - begin < kLongestName &&
               (text[begin - 1].isLetterOrNumber() || text[begin - 1] == u'_' || text[begin - 1] == u'-')) {
            --begin;
        }
        const QString name = text.sliced(begin, match.capturedEnd() - begin);
        const QString value = match.captured(2);
        const QStringView mark = match.capturedView(1).trimmed();
        // "Invalid token: expected a number" is a sentence, and so is "the secret is".
        const bool mayBeProse = mark.isEmpty() || mark.endsWith(u',')
                                    ? !name.startsWith(u"--") || value.startsWith(u"--")
                                    : mark == u":" && name.compare(u"token", Qt::CaseInsensitive) == 0;
        if (isSecret(name, value) && (!mayBeProse || looksRandom(value))) {
            found.append({match.capturedStart(2), match.capturedEnd(2)});
        }
    }
}

QString saltedMarkOf(QStringView value, const QString& salt) {
    constexpr qsizetype kKeptBytes = 6;
    const QByteArray hash =
        QCryptographicHash::hash(salt.toUtf8() + value.toUtf8(), QCryptographicHash::Sha256);
    return kMarkStart +
           u"%1 %2 %3"_s.arg(value.size()).arg(salt, QString::fromLatin1(hash.first(kKeptBytes).toHex()));
}

void addByMark(const QString& text, const QString& mark, QList<Stretch>& found) {
    const qsizetype length = mark.section(u' ', 1, 1).toInt();
    const QString salt = mark.section(u' ', 2, 2);
    const auto isBetweenWords = [&text](qsizetype at) {
        return at == 0 || at == text.size() || !text[at - 1].isLetterOrNumber() ||
               !text[at].isLetterOrNumber();
    };
    for (qsizetype at = 0; length > 0 && at + length <= text.size(); ++at) {
        if (!text[at].isSpace() && !text[at + length - 1].isSpace() && isBetweenWords(at) &&
            isBetweenWords(at + length) && saltedMarkOf(QStringView(text).sliced(at, length), salt) == mark) {
            found.append({at, at + length});
        }
    }
}

} // namespace

QString markOf(const QString& value) {
    return saltedMarkOf(value, QString::number(QRandomGenerator::system()->generate64(), 16));
}

const QStringList& inheritedValues() {
    static const QStringList kValues = valuesIn(QProcessEnvironment::systemEnvironment().toStringList());
    return kValues;
}

QList<Stretch> findIn(const QString& text, const QStringList& known) {
    QList<Stretch> found;
    for (const QString& value : known) {
        if (value.startsWith(kMarkStart)) {
            addByMark(text, value, found);
        }
        for (qsizetype at = text.indexOf(value); at >= 0; at = text.indexOf(value, at + value.size())) {
            found.append({at, at + value.size()});
        }
    }
    addByShape(text, found);
    addByName(text, found);
    std::ranges::sort(found, {}, &Stretch::begin);
    QList<Stretch> merged;
    for (const Stretch& stretch : std::as_const(found)) {
        if (!merged.isEmpty() && stretch.begin <= merged.last().end) {
            merged.last().end = std::max(merged.last().end, stretch.end);
        } else {
            merged.append(stretch);
        }
    }
    return merged;
}

QString maskedText(const QString& text, const QStringList& known) {
    QString masked;
    qsizetype copied = 0;
    for (const auto& [begin, end] : findIn(text, known)) {
        masked += text.sliced(copied, begin - copied) + kMask;
        copied = end;
    }
    return copied == 0 ? text : masked + text.sliced(copied);
}

QString maskedValue(const QString& name, const QString& value) {
    return isSecret(name, value) ? QString(kMask) : maskedText(value);
}

QVariant maskedValue(const QString& name, const QVariant& value) {
    const QString text = value.toString();
    const QString masked = maskedValue(name, text);
    return masked == text ? value : masked;
}

QStringList maskedCommand(QStringList words) {
    static const QRegularExpression assignment(uR"(\A[\w./+-]+=)"_s);
    QString flag;
    for (QString& word : words) {
        const QString name = assignment.match(word).captured();
        const QString before =
            std::exchange(flag, word.startsWith(u'-') && name.isEmpty() ? word : QString());
        if (!word.startsWith(u"--")) {
            word = maskedValue(before, word);
        }
        if (!name.isEmpty() && word.startsWith(name)) {
            word = name + maskedValue(name.chopped(1), word.sliced(name.size()));
        }
    }
    return words;
}

QStringList valuesIn(const QStringList& words) {
    constexpr qsizetype kShortest = 6;
    QStringList values;
    const QStringList masked = maskedCommand(words);
    for (qsizetype index = 0; index < words.size(); ++index) {
        const QString& word = words[index];
        if (const qsizetype begin = masked[index].indexOf(kMask);
            begin + kMask.size() == masked[index].size() && masked[index] != word) {
            values << word.sliced(begin);
        }
        for (const auto& [begin, end] : findIn(word)) {
            values << word.sliced(begin, end - begin);
        }
    }
    values.removeIf([](const QString& value) { return value.size() < kShortest; });
    values.removeDuplicates();
    return values;
}

} // namespace stepwatch::secrets
