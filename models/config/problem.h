#pragma once

#include "models/text/json.h"

#include <QList>

#include <optional>

namespace stepwatch {

/// One change that ends a problem.
struct Fix {
    /// What the button says: "Use 1".
    QString label;
    /// From the root of what was checked. under() extends it, and takeWithin() leaves it whole, so that a
    /// field deep in a form can hand the fix to the document.
    JsonPath path;
    /// Absent removes the key.
    Json value;
    /// If given, the key takes this name and keeps its value and its place.
    QString newKey;
    /// Leaves the value alone, and makes the file plain UTF-8.
    bool reencodes = false;

    Json appliedTo(Json root) const;

    bool operator==(const Fix&) const = default;
};

struct Problem {
    enum class Severity {
        Warning, ///< the job runs, but not as the file suggests
        Error,   ///< the job would not start, or would crash
    };

    Severity severity;
    JsonPath path;
    QString message;
    std::optional<Fix> fix;

    static Problem error(JsonPath path, QString message) {
        return {Severity::Error, std::move(path), std::move(message)};
    }
    static Problem warning(JsonPath path, QString message) {
        return {Severity::Warning, std::move(path), std::move(message)};
    }

    static Problem repeatedKey(const JsonPath& path);

    /// With a fix that puts `value` at this problem's path.
    Problem fixedBy(QString label, Json value) const;
    Problem fixedByUsing(const Json& value) const;
    /// With a fix at another path.
    Problem fixedAt(JsonPath place, QString label, Json value) const;
    Problem fixedByRemoval() const;
    Problem fixedByRenaming(const QString& key) const;

    bool isError() const { return severity == Severity::Error; }
    /// Whether it concerns the value at `place`, or one inside that.
    bool isWithin(const JsonPath& place) const { return path.mid(0, place.size()) == place; }
    /// The message with its place in front.
    QString located() const;
    bool operator==(const Problem&) const = default;
};

using Problems = QList<Problem>;

bool hasErrors(const Problems& problems);
Problems asWarnings(Problems problems);
/// The errors with their places, one to a line.
QString errorLines(const Problems& problems);
/// The problems of a part, as seen from the document that holds it at `place`.
Problems under(const JsonPath& place, Problems problems);
/// The reverse: removes the problems of the part at `place`, and returns them as seen from that part.
Problems takeWithin(const JsonPath& place, Problems& problems);

/// A warning for each key that one object of valid JSON `text` has twice.
Problems checkRepeatedKeys(const QString& text);

} // namespace stepwatch
