#include "models/config/run/copied_files.h"

#include "models/base/tr.h"

#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {

const Field target_fields::kCopyAlso{
    .key = u"copy_also"_s,
    .type = Field::Type::Words,
    .label = QT_TRANSLATE_NOOP("Field", "Copy also"),
    .help = QT_TRANSLATE_NOOP(
        "Field", "Secret or ignored files and folders that the job needs, with spaces between the names.")};

Problems checkCopyAlso(const Json& target) {
    const QString& key = target_fields::kCopyAlso.key;
    Problems problems;
    for (int index = 0; const QString& name : target[key].texts()) {
        const JsonPath path{key, QString::number(index++)};
        if (name.isEmpty() || QDir::isAbsolutePath(name) || name.split(u'/').contains(u".."_s)) {
            problems << Problem::error(path,
                                       Tr::tr("“%1” is not a path within the working folder.").arg(name));
        }
    }
    return problems;
}

QString secretPartOf(const QString& path) {
    static const QRegularExpression secret(uR"((?:\A|/)(?:
            # folders
            (?: \.(?:ssh|aws|azure|oci|kube|gnupg|gsutil|kaggle|password-store|secrets) | \.config/(?:gcloud|gh|rclone) )(?=/|\z)
            # files. A folder called .env is a Python environment.
          | (?: [^/]*\.env | \.env[._-](?![^/]*(?:example|sample|template|dist)\z)[^/]* | \.envrc
              | [._]netrc | \.(?:pgpass|pypirc|npmrc|git-credentials|s3cfg|boto|databrickscfg|comet\.config|vault-token)
              | \.(?:bash|zsh|python)_history | \.docker/config\.json | \.dvc/config\.local | \.?rclone\.conf
              | \.?huggingface/(?:token|stored_tokens) | \.?(?:clearml|trains)\.conf | \.modal\.toml
              # Not any word may come first: answer_key.json and id_to_token.json are data.
              | (?: (?:[^/]*[._-])?(?:hf|huggingface|wandb|openai|anthropic|github|gcp|gcs|gcloud|google|aws|azure|sa
                                     |api|access|auth|secret|private)[_-]?(?:token|keys?)
                  | \.?(?:token|credentials) )(?:\.(?:json|ya?ml|toml|ini|txt))?
              | key\.json | token\.pickle | [^/]*[_-](?:credentials\.(?:json|csv)|accessKeys\.csv)
              | id_(?:rsa|dsa|ecdsa|ed25519)(?![^/]*\.pub\z)[^/]* | (?!cacert\.pem)[^/]*\.(?:pem|key|p12|pfx|ppk|jks|keytab)
              | (?:kaggle|client_secret[^/]*|service[_-]account[^/]*|application_default_credentials)\.json
              | \.?secrets?\.(?:json|ya?ml|toml|ini|txt)
            # and the copies that editors and people make of them
            )(?: ~ | \.~\d+~ | [._-](?:bak|backup|old|orig|save|copy|tmp|sw[op])\d* )*\z
        ))"_s,
                                           QRegularExpression::ExtendedPatternSyntaxOption |
                                               QRegularExpression::CaseInsensitiveOption);
    // A name that is not UTF-8 would match nothing. Latin-1 keeps the length, and all that the pattern knows.
    const QRegularExpressionMatch match = secret.match(QString::fromLatin1(path.toLatin1()));
    return match.hasMatch() ? path.left(match.capturedEnd()) : QString();
}

} // namespace stepwatch
