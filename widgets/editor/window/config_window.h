#pragma once

#include "models/documents/config_document.h"
#include "models/documents/drafts.h"

#include <QMainWindow>

class QVBoxLayout;

namespace stepwatch {

class NoticeBar;
class ProblemSummary;
class RunSet;
class TextPane;
class ValueEditor;

/// Edits one file: its form beside its text, above its problems. It deletes itself when it closes.
class ConfigWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Hook configs are tried against the `runs`, which may be null.
    ConfigWindow(const ConfigKind& kind, const RunSet* runs, QWidget* parent = nullptr);

    ~ConfigWindow() override;

    ConfigDocument& document() { return m_document; }
    void restore(const Draft& draft);
    /// Returns at once. Calls `then` if it worked, and otherwise says why not.
    void saveTo(const QString& path, const std::function<void()>& then = {});
    bool hasChanges() const;
    /// Calls `then` once no change would be lost: at once, or after the user has saved or discarded them.
    void settleChanges(const std::function<void()>& then);

signals:
    void openRequested(const QString& path);

protected:
    ConfigWindow(const ConfigKind& kind, ValueEditor* form, QWidget* parent);

    void addFooter(QWidget* footer);
    /// Until the user asks for it.
    void hideText();
    /// With those of input that has not reached the document.
    Problems problems() const;
    virtual void showProblems(Problems problems);
    void announce(const Result<QString>& outcome);

    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void createActions();
    void takeFormEdit();
    /// Input that cannot be written yet is not in the document, so Undo takes it back first.
    void undo();
    void enableUndo();
    void discardInput();
    void showDocument();
    void showChecks();
    void reveal(const Problem& problem);
    void save(const std::function<void()>& then = {});
    void saveAs(const QString& suggestion, const std::function<void()>& then = {});
    QString fileName() const;

    ConfigDocument m_document;
    DraftKeeper m_drafts;
    ValueEditor* m_form;
    TextPane* m_text;
    NoticeBar* m_notice;
    NoticeBar* m_diskNotice;
    ProblemSummary* m_summary;
    QVBoxLayout* m_column;
    QAction* m_undo = nullptr;
    QAction* m_showText = nullptr;
    QAction* m_saveAsJson = nullptr;
    ConfigDocument::OnDisk m_noticedOnDisk = ConfigDocument::OnDisk::Same;
    bool m_isTakingFormEdit = false;
};

} // namespace stepwatch
