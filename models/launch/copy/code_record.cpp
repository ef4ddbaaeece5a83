#include "models/launch/copy/code_record.h"

#include "models/config/run/copied_files.h"
#include "models/config/run/sweep.h"
#include "models/hosts/host.h"

#include <QRegularExpression>
#include <QSet>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

Result<QString> outputOf(const QStringList& call) {
    return outputOn({}, Script().include(u"scripts/code.sh"_s).call(call));
}

Result<QString> diffWithoutSecrets(const QString& folder) {
    return outputOf({u"git_changes"_s, folder}).and_then([&folder](const QString& changes) {
        QStringList call{u"git_diff"_s, folder, u"."_s};
        for (const QString& name : changes.split(QChar(0))) {
            if (const QString secret = secretPartOf(name); !secret.isEmpty()) {
                call << u":(top,literal,exclude)"_s + secret;
            }
        }
        return outputOf(call);
    });
}

/// Such as `--out`, `--save-path`, `hydra.run.dir` or a shell's `>`.
bool announcesOutput(const QString& word) {
    static const QRegularExpression option(uR"(\A(?: > | tee | -o | [-+]*(?:\w+[.-])*(?:\w+_)?(?:
            (?:out|output|save|dump|export|results?|metrics|report|log|logging)(?:[._-]?(?:to|dir|folder|file|path|json|yaml))?
          | (?:run|sweep|work|default_root|checkpoint|ckpt)[._-]?dir
        ))\z)"_s,
                                           QRegularExpression::ExtendedPatternSyntaxOption);
    return word.contains(option);
}

} // namespace

QStringList possibleFileNames(const RunFile& file) {
    static const QRegularExpression piece(uR"(>|[^\s=,;'">]+)"_s);
    QStringList names;
    for (const RunFile& member : expandSweep(file)) {
        bool isOutput = false;
        const auto add = [&](const QString& name) { names << (isOutput ? u'>' + name : name); };
        for (const QString& word : member.command()) {
            add(word);
            for (const QRegularExpressionMatch& match : piece.globalMatch(word)) {
                add(match.captured());
                isOutput = announcesOutput(match.captured());
            }
        }
    }
    names.removeDuplicates();
    return names;
}

CodeRecord recordCopiedCode(const RunFile& file, const QSet<QString>& copied) {
    constexpr qsizetype kNameColumn = 66;
    const QString folder = file.workdir();
    CodeRecord record{outputOf({u"git_state"_s, folder, u"."_s}).value_or(QString()),
                      diffWithoutSecrets(folder).value_or(QString()).remove(QChar(0))};
    const QString listing =
        outputOf(QStringList{u"list_code"_s, folder} + possibleFileNames(file)).value_or(QString());
    for (const QString& line : listing.split(u'\n')) {
        if (copied.contains(line.mid(kNameColumn))) {
            record.listing += line + u'\n';
        }
    }
    return record;
}

} // namespace stepwatch
