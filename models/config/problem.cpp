#include "models/config/problem.h"

using namespace Qt::StringLiterals;

namespace stepwatch {

QString Problem::located() const {
    return path.isEmpty() ? message : u"%1: %2"_s.arg(path.join(u'/'), message);
}

bool hasErrors(const Problems& problems) {
    return std::ranges::any_of(problems, &Problem::isError);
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
    }
    return problems;
}

Problems takeWithin(const JsonPath& place, Problems& problems) {
    Problems taken;
    for (const Problem& problem : std::exchange(problems, {})) {
        if (problem.isWithin(place)) {
            taken << Problem{problem.severity, problem.path.sliced(place.size()), problem.message};
        } else {
            problems << problem;
        }
    }
    return taken;
}

} // namespace stepwatch
