#pragma once

#include "models/config/problem.h"
#include "models/text/syntax_error.h"

#include <QDateTime>

#include <functional>

namespace stepwatch {

class ConfigFile;

/// How a value is written as text. The text is decoded, and its lines end in `\n`.
struct ConfigSyntax {
    /// For highlighting.
    enum class Language { Json, Yaml, Shell };

    Language language;
    std::function<Parsed<Json>(const QString& text)> parse;
    /// `text` changed as little as possible so that it stands for `value`.
    std::function<QString(const QString& text, const Json& value)> apply;
};

const ConfigSyntax& jsonSyntax();

/// What a check or a preview depends on besides the config.
struct CheckOptions {
    /// Empty for the default.
    QString framework;
    /// How many steps the effect covers.
    qint64 steps = 1000;
    /// When step 0 begins, in seconds since 1970.
    double startTime = static_cast<double>(QDateTime::currentSecsSinceEpoch());
    /// Where the file lies. Empty for one that was never saved.
    QString folder;
    /// Of the file, for a config that is a file of its own.
    QString text;
    /// The run file that holds the config, if one does. Its job starts in `folder`.
    Json run;
    /// That run attaches stepwatch_hook, so smdebug's own shortcomings do not matter.
    bool usesOwnHook = false;
};

struct Preset {
    QString title;
    QString description;
    /// The keys that it sets, or removes if their value is Absent. The rest of the config stays.
    std::vector<std::pair<JsonPath, Json>> settings;

    Json appliedTo(Json config) const;
    bool operator==(const Preset&) const = default;
};

/// One kind of file. A ConfigKindRegistration gives it `stepwatch check`, and with a page in
/// createConfigPage() it also has an editor.
struct ConfigKind {
    /// Each includes those before it. Marked means with a byte-order mark.
    enum class Encodings { PlainUtf8, MarkedUtf8, Any };

    /// For `--kind`, and its key in a run file.
    QString name;
    /// Marked with QT_TRANSLATE_NOOP("Stepwatch", …).
    const char* title = nullptr;
    /// Which program reads such a file, marked in the same way. Null if its form need not say.
    const char* reader = nullptr;
    /// Whether a run file can hold it.
    bool isAttachable = false;
    /// What the real program calls the file. A file of this name is of this kind.
    QString fileName;
    /// The text of a new file, and of one that is reset.
    QString blankText = QStringLiteral("{}\n");
    /// What the real program reads.
    Encodings encodings = Encodings::PlainUtf8;

    /// For a file of another name. `json` is absent unless the text is JSON. Of broken JSON it has the keys.
    std::function<bool(const QString& fileName, const QString& text, const Json& json)> recognizes;
    /// A kind may be written in several ways.
    std::function<const ConfigSyntax&(const QString& text)> syntaxFor =
        [](const QString&) -> const ConfigSyntax& { return jsonSyntax(); };

    /// Takes any value, and touches no disk.
    std::function<Problems(const Json&, const CheckOptions&)> check;
    /// What only the text shows, such as a repeated key. The text parses.
    std::function<Problems(const QString&)> checkText = [](const QString&) { return Problems(); };
    /// How the config fits the run file that holds it. Paths start at that file.
    std::function<Problems(const Json& run)> checkInRun = [](const Json&) { return Problems(); };
    /// May block.
    std::function<Problems(const Json&, const CheckOptions&)> checkDisk =
        [](const Json&, const CheckOptions&) { return Problems(); };
    /// The `effect` of `check --json`: an object, also for a value with errors.
    std::function<Json(const Json&, const CheckOptions&)> effect = [](const Json&, const CheckOptions&) {
        return Json::object();
    };
    /// The effect of a value without errors, in plain words.
    std::function<QStringList(const Json&, const CheckOptions&)> describe =
        [](const Json&, const CheckOptions&) { return QStringList(); };
    std::function<std::vector<Preset>()> presets = [] { return std::vector<Preset>(); };

    /// The text to save at `path`, where it should mean what it does now.
    std::function<QString(const QString& text, const QString& path, const CheckOptions&)> textForPath =
        [](const QString& text, const QString&, const CheckOptions&) { return text; };

    /// All that can be said of a file that parses to `value`, without looking at the disk.
    Problems checkFile(const ConfigFile& file, const Json& value, const CheckOptions& options) const;
    QString titleText() const;
    Json blankValue() const;
};

/// A static object in the kind's own file. detectKind() tries the kinds in the order of their ranks.
struct ConfigKindRegistration {
    /// `kind` is not called before main() begins, so it may use the constants of other files.
    ConfigKindRegistration(int rank, const ConfigKind& (*kind)());
};

/// In the order of detection.
const std::vector<const ConfigKind*>& configKinds();
/// Those that a run file can hold.
std::vector<const ConfigKind*> attachableKinds();
/// These give null when there is none.
const ConfigKind* findKind(const QString& name);
const ConfigKind* detectKind(const QString& path, const QString& text);

} // namespace stepwatch
