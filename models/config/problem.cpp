#include "models/config/problem.h"

#include "models/base/tr.h"
#include "models/text/json_edit.h"
#include "models/text/json_text.h"

using namespace Qt::StringLiterals;

namespace stepwatch {

Json Fix::appliedTo(Json root) const {
    if (newKey.isEmpty()) {
        root.setAt(path, value);
        return root;
    }
    const JsonPath parentPath = path.first(path.size() - 1);
    const Json& parent = root.at(parentPath);
    Json renamed = Json::object();
    for (qsizetype i = 0; i < parent.keys().size(); ++i) {
        renamed.set(parent.keys()[i] == path.last() ? newKey : parent.keys()[i], parent.items()[i]);
    }
    root.setAt(parentPath, std::move(renamed));
    return root;
}

Problem Problem::repeatedKey(const JsonPath& path) {
    return warning(path,
                   Tr::tr("The key %1 is repeated. Only its last value counts.").arg(excerpt(path.last())));
}

Problem Problem::fixedAt(JsonPath place, QString label, Json value) const {
    return {severity, path, message, Fix{std::move(label), std::move(place), std::move(value)}};
}

Problem Problem::fixedBy(QString label, Json value) const {
    return fixedAt(path, std::move(label), std::move(value));
}

Problem Problem::fixedByUsing(const Json& value) const {
    constexpr qsizetype kLongestShown = 24;
    const QString shown = value.text().isEmpty() ? excerpt(value) : value.text();
    return fixedBy(shown.size() > kLongestShown ? Tr::tr("Correct it") : Tr::tr("Use %1").arg(shown), value);
}

Problem Problem::fixedByRemoval() const {
    return fixedBy(Tr::tr("Remove it"), {});
}

Problem Problem::fixedByRenaming(const QString& key) const {
    return {severity, path, message, Fix{Tr::tr("Rename to %1").arg(key), path, {}, key}};
}

QString Problem::located() const {
    return path.isEmpty() ? message : u"%1: %2"_s.arg(path.join(u'/'), message);
}

bool hasErrors(const Problems& problems) {
    return std::ranges::any_of(problems, &Problem::isError);
}

Problems asWarnings(Problems problems) {
    for (Problem& problem : problems) {
        problem.severity = Problem::Severity::Warning;
    }
    return problems;
}

QString errorLines(const Problems& problems) {
    QStringList lines;
    for (const Problem& problem : problems) {
        if (problem.isError()) {
            lines << problem.located();
        }
    }
    return lines.join(u'\n');
}

Problems under(const JsonPath& place, Problems problems) {
    for (Problem& problem : problems) {
        problem.path = place + problem.path;
        if (problem.fix) {
            problem.fix->path = place + problem.fix->path;
        }
    }
    return problems;
}

Problems takeWithin(const JsonPath& place, Problems& problems) {
    Problems taken;
    for (const Problem& problem : std::exchange(problems, {})) {
        if (problem.isWithin(place)) {
            taken << Problem{problem.severity, problem.path.sliced(place.size()), problem.message,
                             problem.fix};
        } else {
            problems << problem;
        }
    }
    return taken;
}

Problems checkRepeatedKeys(const QString& text) {
    Problems problems;
    for (const JsonPath& path : repeatedKeys(text)) {
        problems << Problem::repeatedKey(path);
    }
    return problems;
}

} // namespace stepwatch
