#include "models/formats/mlflow/mlflow_run.h"

#include "models/formats/payloads/image_kind.h"
#include "models/formats/trackers/file_payloads.h"
#include "models/text/secrets.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace stepwatch::mlflow {

bool isRunId(QStringView text) {
    return text.size() == 32 && std::ranges::all_of(text, [](QChar letter) {
               return (letter >= u'0' && letter <= u'9') || (letter >= u'a' && letter <= u'f');
           });
}

QVariant valueOfParam(const QString& text) {
    static const QRegularExpression jsonNumber(uR"(\A-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?\z)"_s);
    if (text == u"True" || text == u"False") {
        return text == u"True";
    }
    bool fits = false;
    const double number = text.contains(jsonNumber) ? text.toDouble(&fits) : 0;
    return fits ? QVariant(number) : QVariant(text);
}

void setTag(TrackerFacts& facts, const QString& key, const QString& value) {
    constexpr qsizetype kMostTags = 100;
    constexpr qsizetype kLongestValue = 200;
    if (key.startsWith(u"mlflow.")) {
        return;
    }
    facts.tags.removeIf([&key](const QString& tag) { return tag == key || tag.startsWith(key + u'='); });
    if (facts.tags.size() < kMostTags) {
        const QString tag =
            value.isEmpty() ? key : key + u'=' + secrets::maskedValue(key, value).left(kLongestValue);
        facts.tags.insert(std::ranges::lower_bound(facts.tags, tag), tag);
    }
}

void addImage(RunBuilder& run, const QString& path, const QString& folderInRun) {
    // Older releases have `%` for `+`, and `#` for the `~` that stands for a slash.
    static const QRegularExpression name(
        uR"(/([^/]+)[+%]step[+%](-?\d+)[+%]timestamp[+%](\d+)[+%][^/+%]+\.png\z)"_s);
    if (const QRegularExpressionMatch match = name.match(path); match.hasMatch()) {
        run.payloads({match.captured(1).replace(u'~', u'/').replace(u'#', u'/'), folderInRun}, kImageKind)
            .add({.step = match.captured(2).toLongLong(),
                  .wallTime = match.captured(3).toDouble() / 1000,
                  .file = path,
                  .reader = mediaFileReader()});
    }
}

} // namespace stepwatch::mlflow
