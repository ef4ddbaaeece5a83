#include "models/runs/hparams.h"

#include "models/config/run/run_file.h"
#include "models/formats/text/table_cells.h"
#include "models/text/secrets.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

QVariant typed(const QString& word) {
    if (const std::optional<double> number = plainNumber(word); number && std::abs(*number) < 9e15) {
        return *number;
    }
    const QString lower = word.toLower();
    return lower == u"true" || lower == u"false" ? QVariant(lower == u"true") : QVariant(word);
}

QVariantMap settingsIn(const QStringList& command) {
    static const QRegularExpression assignment(uR"(\A(?:--|\+{0,2})([A-Za-z_][\w./-]*)=(.*)\z)"_s);
    static const QRegularExpression flag(uR"(\A--?[A-Za-z_][\w.-]*(=.*)?\z)"_s);
    QVariantMap values;
    for (qsizetype index = 1; index < command.size(); ++index) {
        const QString& word = command[index];
        if (const QRegularExpressionMatch match = assignment.match(word); match.hasMatch()) {
            values.insert(match.captured(1), typed(match.captured(2)));
        } else if (word.startsWith(u"--") && word.contains(flag)) {
            QStringList own;
            while (index + 1 < command.size() && !command[index + 1].contains(flag) &&
                   !command[index + 1].endsWith(u".py") &&
                   (own.isEmpty() || !command[index + 1].contains(assignment))) {
                own << command[++index];
            }
            values.insert(word.sliced(2), own.isEmpty() ? QVariant(true) : typed(own.join(u' ')));
        }
    }
    return values;
}

} // namespace

QVariantMap hparamsOf(const RunSnapshot& run) {
    QVariantMap values = run.data->hookHparams;
    const RunFile file = run.runFile ? RunFile(*run.runFile) : RunFile();
    values.insert(settingsIn(secrets::maskedCommand(file.command())));
    const Json& environment = file.value(run_fields::kEnvironment);
    for (const QString& name : environment.keys()) {
        values.insert(u'$' + name, typed(secrets::maskedValue(name, environment[name].text())));
    }
    if (values.contains(u"$VIRTUAL_ENV"_s) || values.contains(u"$CONDA_PREFIX"_s)) {
        values.remove(u"$PATH"_s); // it only follows from those
    }
    values.insert(run.data->hparams);
    // What a launch notes of a tracker's config has dots where the tracker's own file has slashes.
    for (QString name :
         run.launched && !run.data->tracked.tracker.isEmpty() ? run.data->hparams.keys() : QStringList()) {
        if (name.contains(u'/')) {
            values.remove(name.replace(u'/', u'.'));
        }
    }
    return values;
}

QStringList secretsOf(const RunSnapshot& run) {
    const RunFile file = run.runFile ? RunFile(*run.runFile) : RunFile();
    QStringList variables;
    const Json& environment = file.value(run_fields::kEnvironment);
    for (const QString& name : environment.keys()) {
        variables << name + u'=' + environment[name].text();
    }
    return secrets::valuesIn(variables + file.command()) + secrets::inheritedValues() + run.secretMarks;
}

QString spellHparam(const QVariant& value) {
    if (value.typeId() != QMetaType::Double) {
        return value.isValid() ? value.toString() : u"null"_s;
    }
    const double size = std::abs(value.toDouble());
    return QString::number(value.toDouble(), size == 0 || (size >= 1e-4 && size < 1e15) ? 'f' : 'g',
                           QLocale::FloatingPointShortest);
}

bool haveSameValues(const QVariantMap& first, const QVariantMap& second) {
    return first.keys() == second.keys() && std::ranges::equal(first, second, {}, spellHparam, spellHparam);
}

} // namespace stepwatch
