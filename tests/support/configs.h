#pragma once

#include "models/config/config_kind.h"
#include "models/text/json_text.h"

#include <QFile>

namespace stepwatch::test {

/// Single quotes stand for double ones, and backticks for single ones, to keep tables readable.
inline QString requoted(QString text) {
    return text.replace('\'', '"').replace('`', '\'');
}

inline Json json(const QString& text) {
    return parseJsonText(requoted(text)).value();
}

inline QString oneLine(const Json& value) {
    return formatJson(value, JsonLayout::OneLine);
}

inline QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// A line each: `error path/to/key: message [fix]`.
inline QString listed(const Problems& problems) {
    QStringList lines;
    for (const Problem& problem : problems) {
        lines << (problem.isError() ? "error " : "warning ") + problem.located() +
                     (problem.fix ? " [" + problem.fix->label + ']' : QString());
    }
    return lines.join('\n');
}

/// Empty if `found` is one problem that matches the wildcard pattern `expected`, or none for an empty
/// pattern, and if its fix, when it has one, ends it. Otherwise says what is wrong.
inline QString mismatch(const std::function<Problems(const Json&)>& check, const Json& config,
                        const QString& expected) {
    const Problems found = check(config);
    const QString text = listed(found);
    qsizetype position = 0;
    for (const QString& part : expected.split('*')) {
        position = position < 0 ? position : text.indexOf(part, position);
    }
    if (found.size() != (expected.isEmpty() ? 0 : 1) || position < 0) {
        return "found: " + text;
    }
    const Problems left =
        found.isEmpty() || !found[0].fix ? Problems() : check(found[0].fix->appliedTo(config));
    return left.isEmpty() ? QString() : "after the fix: " + listed(left);
}

} // namespace stepwatch::test
