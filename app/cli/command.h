#pragma once

#include <QHash>
#include <QStringList>

#include <functional>
#include <vector>

namespace stepwatch::cli {

/// One argument of a subcommand. The parser, the help text and the usage errors all follow from it.
struct Parameter {
    enum class Kind {
        Positional, ///< required
        OptionalPositional,
        PositionalList, ///< any number
        Rest,           ///< the words after `--`, each exactly as it was given
        Option,         ///< `--name VALUE`
        OptionList,     ///< `--name VALUE`, repeatable
        Flag,           ///< `--name`
    };

    Kind kind;
    /// As typed: `PATH` or `--json`.
    QString name;
    QString help;
    /// For the help text: `FILE`.
    QString valueName;
    QStringList choices;
    QString fallback;
    bool required = false;
};

/// What was given, or the fallback, by parameter name.
class Arguments {
public:
    void set(const QString& name, const QStringList& values) { m_values.insert(name, values); }
    bool has(const QString& name) const { return m_values.contains(name); }
    QString value(const QString& name) const { return values(name).value(0); }
    QStringList values(const QString& name) const { return m_values.value(name); }

private:
    QHash<QString, QStringList> m_values;
};

struct Command {
    enum class Needs { NoScreen, OffscreenWidgets, Display };

    QString name;
    QString summary;
    std::vector<Parameter> parameters;
    /// Runs with the application object in place, and returns the exit status.
    std::function<int(const Arguments&)> run;
    Needs needs = Needs::NoScreen;
};

} // namespace stepwatch::cli
