#pragma once

#include "models/sources/schemes.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QToolButton;

namespace stepwatch {

/// Browses the folders of another machine, a bucket or the like. It deletes itself when it closes.
class RemoteFolderDialog : public QDialog {
    Q_OBJECT

public:
    /// With a Location::shellName() it connects at once and keeps to that host. Otherwise the user chooses
    /// one.
    RemoteFolderDialog(const QString& host, const QString& folder, QWidget* parent);

signals:
    /// As Location::toString() gives it.
    void folderChosen(const QString& path);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Visit {
        std::optional<Location> folder;
        Result<Listing> listing;
    };

    void layOut();
    const Scheme& scheme() const;
    void showScheme();
    /// Puts the parts of a whole address into their boxes.
    void showPlace(const Location& place);
    /// `thenChoose` is for a folder that was typed, which has to be looked at first.
    void goTo(const QString& given, bool thenChoose = false);
    void showVisit(const Visit& visit);
    void choose();

    const std::vector<Scheme> m_schemes = browsableSchemes();
    QStringList m_sshHosts;
    QComboBox* m_kind;
    QLabel* m_hostLabel;
    QComboBox* m_host;
    QPushButton* m_connect;
    QLineEdit* m_folder;
    QToolButton* m_up;
    QListWidget* m_entries;
    QLabel* m_status;
    QPushButton* m_open = nullptr;
    /// The folder that the list shows. Nothing while there is none.
    std::optional<Location> m_shown;
    int m_serial = 0;
};

} // namespace stepwatch
