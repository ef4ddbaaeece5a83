#include "models/documents/config_document.h"

#include "models/base/paths.h"

#include <QDeadlineTimer>

using namespace std::chrono_literals;

namespace stepwatch {
namespace {

constexpr int kUndoSteps = 500;
/// Each step holds the whole file, so a large one gets fewer.
constexpr qsizetype kUndoFileBytes = 50'000'000;
constexpr auto kLongestPauseInAStep = 2s;
/// Long enough that a half-typed folder is not reported as missing.
constexpr auto kLookInterval = 600ms;

std::optional<QByteArray> bytesAt(const QString& path) {
    const Result<QByteArray> bytes = readConfigFile(path);
    return bytes ? std::optional(*bytes) : std::nullopt;
}

} // namespace

class ConfigDocument::Edit : public QUndoCommand {
public:
    Edit(ConfigDocument& document, ConfigFile after, MergeKey key)
        : m_document(document), m_before(document.file()), m_after(std::move(after)), m_key(key) {}

    void undo() override { m_document.show(m_before); }
    void redo() override { m_document.show(m_after); }
    int id() const override { return m_key == 0 ? -1 : 1; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = *static_cast<const Edit*>(other);
        if (next.m_key != m_key || m_mergeDeadline.hasExpired()) {
            return false;
        }
        m_after = next.m_after;
        m_mergeDeadline = next.m_mergeDeadline;
        setObsolete(m_after.bytes() == m_before.bytes());
        return true;
    }

private:
    ConfigDocument& m_document;
    ConfigFile m_before;
    ConfigFile m_after;
    MergeKey m_key;
    QDeadlineTimer m_mergeDeadline{kLongestPauseInAStep};
};

ConfigDocument::ConfigDocument(const ConfigKind& kind, QObject* parent)
    : QObject(parent), m_kind(kind), m_look([this](const Look& look) { takeLook(look); }) {
    m_lookTimer.setInterval(kLookInterval);
    connect(&m_lookTimer, &QTimer::timeout, this, &ConfigDocument::lookAtDisk);
    load({}, ConfigFile::ofText(kind.blankText));
}

void ConfigDocument::load(const QString& path, const ConfigFile& file) {
    ++m_generation;
    m_path = path;
    m_savedFile = file;
    m_knownBytes = m_seenBytes = path.isEmpty() ? std::nullopt : std::optional(file.bytes());
    m_onDisk = OnDisk::Same;
    m_value = m_kind.blankValue();
    m_diskProblems.clear();
    m_undoStack.clear();
    m_undoStack.setUndoLimit(
        static_cast<int>(std::clamp<qsizetype>(kUndoFileBytes / (file.bytes().size() + 1), 5, kUndoSteps)));
    show(m_savedFile);
}

CheckOptions ConfigDocument::options() const {
    return {.framework = m_framework,
            .folder = m_path.isEmpty() ? QString() : paths::parent(m_path),
            .text = m_file.text()};
}

void ConfigDocument::setFramework(const QString& framework) {
    m_framework = framework;
    show(m_file);
}

void ConfigDocument::setFile(const ConfigFile& file, MergeKey key) {
    if (file.bytes() != m_file.bytes()) {
        m_undoStack.push(new Edit(*this, file, key));
    }
}

void ConfigDocument::setValue(const Json& value, MergeKey key) {
    Typing start = key != 0 && key == m_typing.key ? m_typing : Typing{key, m_file, m_value};
    const QString& text = start.file.text();
    setFile(start.file.withText(m_kind.syntaxFor(text).apply(text, orderedLike(value, start.value))), key);
    m_typing = std::move(start);
}

void ConfigDocument::applyFix(const Fix& fix) {
    fix.reencodes ? setFile(m_file.asPlainUtf8()) : setValue(fix.appliedTo(m_value));
}

void ConfigDocument::show(const ConfigFile& file) {
    if (file.bytes() != m_file.bytes()) {
        m_typing = {};
    }
    m_file = file;
    const Parsed<Json> parsed = m_kind.syntaxFor(m_file.text()).parse(m_file.text());
    m_syntaxError = parsed ? std::nullopt : std::optional(parsed.error());
    m_diskProblems.removeIf([&](const Problem& problem) {
        return !parsed || parsed->at(problem.path) != m_value.at(problem.path);
    });
    m_value = parsed.value_or(m_value);
    m_problems = parsed ? m_kind.checkFile(m_file, m_value, options())
                        : Problems{Problem::error({}, parsed.error().message)};
    m_look.cancel();
    if (m_lookTimer.isActive()) {
        m_lookTimer.start();
    }
    emit changed();
    emit checked();
}

void ConfigDocument::save(const QString& path, const std::function<void(const Result<>&)>& done) {
    if (std::exchange(m_isSaving, true)) {
        done(failure(tr("The last save has not ended yet.")));
        return;
    }
    m_look.cancel();
    const bool isInPlace = path == m_path;
    const ConfigFile file =
        isInPlace ? m_file : m_file.withText(m_kind.textForPath(m_file.text(), path, options()));
    runInBackground(
        this,
        [path, isInPlace, known = m_knownBytes, bytes = file.bytes()]() -> Result<> {
            if (const auto found = isInPlace ? bytesAt(path) : std::nullopt;
                found && found != known && found != bytes) {
                return failure(tr("%1 has changed on disk, so it was not written over.").arg(path));
            }
            return writeConfigFile(bytes, path);
        },
        [this, path, file, done, before = m_file.bytes(), generation = m_generation](const Result<>& saved) {
            m_isSaving = false;
            if (saved && generation == m_generation) {
                m_path = path;
                m_savedFile = file;
                m_knownBytes = m_seenBytes = file.bytes();
                m_onDisk = OnDisk::Same;
                if (m_file.bytes() == before) {
                    setFile(file);
                }
                m_undoStack.setClean(); // what is typed next is a step of its own
                show(m_file);
            }
            done(saved);
        });
}

void ConfigDocument::markSaved() {
    m_savedFile = m_file;
    emit changed();
}

void ConfigDocument::setWatched(bool isWatched) {
    isWatched ? m_lookTimer.start() : m_lookTimer.stop();
}

void ConfigDocument::reload() {
    const Result<ConfigFile> file = ConfigFile::decode(m_seenBytes.value_or(QByteArray()));
    if (m_onDisk == OnDisk::Changed && file) {
        keepOwn();
        setFile(*file);
    }
}

void ConfigDocument::keepOwn() {
    m_knownBytes = m_seenBytes;
    m_savedFile = ConfigFile::decode(m_seenBytes.value_or(QByteArray())).value_or(ConfigFile());
    m_onDisk = OnDisk::Same;
    emit changed();
    emit checked();
}

void ConfigDocument::lookAtDisk() {
    if (m_isSaving || m_look.isBusy()) {
        return;
    }
    m_look.restart(
        [kind = &m_kind, path = m_path, value = m_syntaxError ? Json() : m_value, options = options()] {
            return Look{path.isEmpty() ? std::nullopt : bytesAt(path),
                        value.isObject() ? kind->checkDisk(value, options) : Problems()};
        });
}

void ConfigDocument::takeLook(const Look& look) {
    m_seenBytes = look.bytes;
    const bool isText = m_seenBytes == m_knownBytes || (m_seenBytes && ConfigFile::decode(*m_seenBytes));
    const OnDisk onDisk = m_seenBytes == m_knownBytes ? OnDisk::Same
                          : isText                    ? OnDisk::Changed
                                                      : OnDisk::Gone;
    if (onDisk != m_onDisk || look.problems != m_diskProblems) {
        m_onDisk = onDisk;
        m_diskProblems = look.problems;
        emit checked();
    }
}

} // namespace stepwatch
