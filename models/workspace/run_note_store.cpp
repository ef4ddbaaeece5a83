#include "models/workspace/run_note_store.h"

#include "models/text/config_file.h"
#include "models/text/stored_file.h"
#include "models/workspace/described_json.h"
#include "models/workspace/stored_keys.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr int kNotesVersion = 1;

} // namespace

Result<RunChoices> RunNoteStore::read() const {
    if (!QFile::exists(m_path)) {
        return RunChoices();
    }
    return loadJsonOfVersion(m_path, kNotesVersion).and_then([this](const Json& json) {
        return described::fromJson<RunChoices>(json, {u"runs"_s}, m_path);
    });
}

Result<RunChoices> RunNoteStore::load() {
    const Result<RunChoices> loaded = read();
    m_base = loaded.value_or(RunChoices());
    return loaded || !refuseNewerFile(m_path, kNotesVersion) ? loaded
                                                             : failure(moveAside(m_path, loaded.error()));
}

Result<> RunNoteStore::save(RunChoices choices, const QStringList& roots) {
    forgetChecks(choices);
    const WriteLock lock(m_path);
    return read().and_then([&](const RunChoices& theirs) {
        RunChoices merged = choices;
        mergeChoices(merged, theirs, m_base);
        // An entry that was emptied stays, since it tells other windows that its note was removed.
        merged.removeIf([&theirs](RunChoices::iterator run) {
            return *run == RunChoice() && !theirs.contains(run.key());
        });
        forgetIdleRuns(merged, roots);
        return (merged == theirs ? Result<>() : write(merged)).map([&] { m_base = choices; });
    });
}

Result<> RunNoteStore::edit(const std::function<void(RunChoices&)>& change) const {
    const WriteLock lock(m_path);
    return read().and_then([&](RunChoices choices) {
        change(choices);
        return write(choices);
    });
}

std::optional<RunNoteStore::Change> RunNoteStore::changeElsewhere() {
    const QFileInfo file(m_path);
    const std::pair seen(file.lastModified(), file.size());
    if (std::exchange(m_seenTimeAndSize, seen) == seen) {
        return std::nullopt;
    }
    const Result<RunChoices> theirs = read();
    RunChoices now = m_base;
    mergeChoices(now, theirs.value_or(RunChoices()), m_base);
    return now == m_base ? std::nullopt : std::optional(Change{m_base, now});
}

Result<> RunNoteStore::write(const RunChoices& choices) const {
    return saveJson(
        Json::object({{u"version"_s, Json::integer(kNotesVersion)}, {u"runs"_s, described::toJson(choices)}}),
        m_path);
}

} // namespace stepwatch
