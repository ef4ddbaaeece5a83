#pragma once

#include <QStringList>
#include <QVariant>

/// Tokens, keys and passwords are known by the name that they are given or by their own shape. Whatever shows
/// or exports a run passes its settings and its text through here.
namespace stepwatch::secrets {

struct Stretch {
    qsizetype begin = 0;
    qsizetype end = 0;
};

/// In order and without overlaps. Names count as in `name=value`, `"name": "value"`, `--name value` and
/// `'--name', 'value'`. `known` are values from `valuesIn`, which count wherever they stand.
QList<Stretch> findIn(const QString& text, const QStringList& known = {});

/// With `***` in place of each secret.
QString maskedText(const QString& text, const QStringList& known = {});
/// The same for the value of a flag, a variable or a key, all of which may be secret by its name.
QString maskedValue(const QString& name, const QString& value);
/// Other values than secrets keep their type.
QVariant maskedValue(const QString& name, const QVariant& value);
QStringList maskedCommand(QStringList words);
/// The secrets among a command's words and `NAME=value` pairs, if they are too long to turn up by chance.
QStringList valuesIn(const QStringList& words);
/// A line that may be stored in place of such a value, and that counts among the `known` as the value does,
/// though not inside a word. It has the value's length and a salted hash.
QString markOf(const QString& value);
/// Those of this program's own environment.
const QStringList& inheritedValues();

} // namespace stepwatch::secrets
