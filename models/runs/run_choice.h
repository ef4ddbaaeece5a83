#pragma once

#include <QMap>
#include <QStringList>

#include <optional>

namespace stepwatch {

/// What the user has chosen or written for one run.
struct RunChoice {
    std::optional<bool> isChecked;
    /// Into the theme's colours. Handed out when the run is first shown.
    std::optional<int> colorIndex;
    /// `#rrggbb`, if the user chose one.
    QString color;
    QString alias;
    QString note;
    /// For a run that does not tell its own.
    std::optional<int> totalSteps;
    QStringList tags;
    /// In place of the one that the run has by itself.
    QString project;
    /// True or absent.
    std::optional<bool> isArchived;

    /// Whether the user typed or picked any of it, so that it must never be dropped.
    bool isWritten() const {
        return !alias.isEmpty() || !note.isEmpty() || !color.isEmpty() || totalSteps || !tags.isEmpty() ||
               !project.isEmpty() || isArchived;
    }
    /// Trims them, and keeps one of those that differ only in letter case.
    void addTags(const QStringList& added);
    void removeTags(const QStringList& removed);
    bool operator==(const RunChoice&) const = default;
};

/// By the id of the run.
using RunChoices = QMap<QString, RunChoice>;

/// Takes over all of `theirs` but its checks, except what differs from `base` in `mine`.
void mergeChoices(RunChoices& mine, const RunChoices& theirs, const RunChoices& base);
/// Adds to `newer` all that the user wrote in `older`. Of two notes both stay, and a replaced alias goes into
/// the note.
void keepWriting(RunChoices& newer, const RunChoices& older);
/// Leaves what all windows share: each window checks runs for itself.
void forgetChecks(RunChoices& choices);
/// Every run that was ever shown has an entry. Once there are thousands, this drops those that lie outside
/// `roots` and hold nothing that the user wrote.
void forgetIdleRuns(RunChoices& choices, const QStringList& roots);

} // namespace stepwatch
