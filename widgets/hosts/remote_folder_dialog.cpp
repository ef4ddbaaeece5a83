#include "widgets/hosts/remote_folder_dialog.h"

#include "models/base/background.h"
#include "models/base/natural_order.h"
#include "models/base/paths.h"
#include "models/base/tr.h"
#include "models/hosts/ssh_route.h"
#include "models/launch/host_profiles.h"
#include "models/sources/absolute_path.h"
#include "models/sources/home_path.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QStyle>
#include <QToolButton>

namespace stepwatch {

namespace {

/// Enough to tell what a folder holds.
constexpr int kMostFiles = 200;

bool isFolder(const Entry& entry) {
    return entry.kind == Entry::Kind::Folder;
}

} // namespace

RemoteFolderDialog::RemoteFolderDialog(const QString& host, const QString& folder, QWidget* parent)
    : QDialog(parent), m_kind(new QComboBox), m_hostLabel(new QLabel), m_host(new QComboBox),
      m_connect(new QPushButton(tr("&Connect"))), m_folder(new QLineEdit(folder)), m_up(new QToolButton),
      m_entries(new QListWidget), m_status(wrappingLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(host.isEmpty() ? tr("Open a remote folder") : tr("Choose a folder on %1").arg(host));
    layOut();
    const auto goToTyped = [this] { goTo(m_folder->text()); };
    connect(m_connect, &QPushButton::clicked, this, goToTyped);
    connect(m_host->lineEdit(), &QLineEdit::returnPressed, this, goToTyped);
    connect(m_folder, &QLineEdit::returnPressed, this, goToTyped);
    connect(m_host, &QComboBox::editTextChanged, this, [this](const QString& text) {
        ++m_serial;
        if (m_shown && m_folder->text() == m_shown->path()) {
            m_folder->clear(); // it was the other host's
        }
        showVisit({{}, Listing()});
        m_connect->setEnabled(!text.trimmed().isEmpty());
        m_open->setEnabled(m_connect->isEnabled());
    });
    connect(m_up, &QToolButton::clicked, this, [this] { goTo(m_shown->parent().path()); });
    connect(m_entries, &QListWidget::itemActivated, this,
            [this](const QListWidgetItem* item) { goTo((*m_shown / item->text()).path()); });
    connect(m_kind, &QComboBox::currentIndexChanged, this, &RemoteFolderDialog::showScheme);
    showScheme();
    m_host->setFocus();
    if (!host.isEmpty()) {
        showPlace(Location::onHost(host, folder));
        m_kind->setEnabled(false);
        m_host->setEnabled(false);
        m_connect->hide();
        goTo(folder);
        return;
    }
    runInBackground(this, knownHosts, [this](const QStringList& hosts) {
        m_sshHosts = hosts;
        if (scheme().name != Location::kSshScheme) {
            return;
        }
        const QString typed = m_host->currentText();
        const QSignalBlocker unchanged(typed.isEmpty() ? nullptr : m_host);
        m_host->addItems(hosts);
        m_host->setEditText(typed.isEmpty() ? hosts.value(0) : typed);
        if (typed.isEmpty()) {
            m_host->lineEdit()->selectAll();
        }
    });
}

const Scheme& RemoteFolderDialog::scheme() const {
    return m_schemes.at(m_kind->currentIndex());
}

void RemoteFolderDialog::showScheme() {
    const Scheme::Browsing& browsing = scheme().browsing;
    ++m_serial;
    m_hostLabel->setText(Tr::tr(browsing.hostLabel));
    m_host->clear();
    m_host->addItems(scheme().name == Location::kSshScheme ? m_sshHosts : QStringList());
    m_host->lineEdit()->setPlaceholderText(Tr::tr(browsing.hostHint));
    m_folder->setPlaceholderText(browsing.firstFolder);
    showVisit({{}, Listing()});
}

void RemoteFolderDialog::showPlace(const Location& place) {
    if (const auto own = std::ranges::find(m_schemes, place.scheme(), &Scheme::name);
        own != m_schemes.end()) {
        m_kind->setCurrentIndex(static_cast<int>(own - m_schemes.begin()));
        m_host->setEditText(place.host());
        m_folder->setText(place.path());
    }
}

void RemoteFolderDialog::layOut() {
    m_kind->setObjectName("remoteKind");
    for (const Scheme& each : m_schemes) {
        m_kind->addItem(Tr::tr(each.browsing.title));
    }
    m_host->setObjectName("remoteHost");
    m_host->setEditable(true);
    m_host->setInsertPolicy(QComboBox::NoInsert);
    m_host->setCompleter(nullptr);
    m_folder->setObjectName("remoteFolder");
    m_up->setObjectName("parentFolder");
    m_up->setText(tr("&Up"));
    m_up->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    m_entries->setAccessibleName(tr("Folders"));
    m_entries->setUniformItemSizes(true);
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    m_open = buttons->button(QDialogButtonBox::Open);
    m_open->setObjectName("openRemoteFolder");
    theme::makePrimary(m_open);
    m_open->setEnabled(false);
    m_connect->setEnabled(false);

    auto* grid = new QGridLayout(this);
    grid->setSpacing(theme::kGap);
    grid->setColumnStretch(1, 1);
    for (int row = 0;
         const auto& [label, input] : {std::pair<QLabel*, QWidget*>(new QLabel(tr("&Where")), m_kind),
                                       {m_hostLabel, m_host},
                                       {new QLabel(tr("&Folder")), m_folder}}) {
        label->setBuddy(input);
        grid->addWidget(label, row, 0);
        grid->addWidget(input, row++, 1);
    }
    grid->addWidget(m_connect, 1, 2);
    grid->addWidget(m_up, 2, 2);
    grid->addWidget(m_entries, 3, 0, 1, 3);
    grid->addWidget(m_status, 4, 0, 1, 3);
    grid->addWidget(buttons, 5, 0, 1, 3);
    resize(fontMetrics().averageCharWidth() * 84, fontMetrics().lineSpacing() * 28);
    connect(buttons, &QDialogButtonBox::accepted, this, &RemoteFolderDialog::choose);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void RemoteFolderDialog::keyPressEvent(QKeyEvent* event) {
    // Enter has gone into a folder already, and must not also close the dialog.
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QDialog::keyPressEvent(event);
    }
}

void RemoteFolderDialog::goTo(const QString& given, bool thenChoose) {
    QString folder = given;
    if (const QString pasted = m_host->currentText().trimmed(); pasted.contains(u"://")) {
        showPlace(Location::parse(pasted));
        folder = m_folder->text();
    }
    const QString host = m_host->currentText().trimmed();
    const bool isSsh = scheme().name == Location::kSshScheme;
    if (const QString error = isSsh ? hostNameError(host) : QString(); !error.isEmpty()) {
        showStatus(*m_status, error, {});
        return;
    }
    showStatus(*m_status, {}, tr("Asking %1…").arg(host));
    const bool isRooted = folder.startsWith(u'/') || (isSsh && startsAtHome(folder));
    const QString path =
        QDir::cleanPath(isRooted ? folder : paths::join(m_folder->placeholderText(), folder));
    // A bucket's name may come with a folder.
    const Location typed =
        isSsh ? Location::onHost(host, path)
              : Location::parse(absolutePath(scheme().name + QStringLiteral("://") + host + path));
    const auto visit = [typed] {
        const std::shared_ptr<const Source> source = sourceFor(typed);
        source->retryNow();
        if (const Result<> opened = source->connect(); !opened) {
            return Visit{{}, failure(opened.error())};
        }
        const QString whole = source->expanded(typed.toString());
        Result<Listing> listing = source->listOne(whole);
        if (listing) {
            std::ranges::sort(*listing, [](const Entry& first, const Entry& second) {
                return isFolder(first) != isFolder(second) ? isFolder(first)
                                                           : naturallyBefore(first.name, second.name);
            });
        }
        return Visit{Location::parse(whole), listing};
    };
    runInBackground(this, visit, [this, thenChoose, serial = ++m_serial](const Visit& done) {
        if (serial == m_serial) {
            showVisit(done);
            if (thenChoose && done.listing) {
                choose();
            }
        }
    });
}

void RemoteFolderDialog::showVisit(const Visit& visit) {
    if (!visit.listing) {
        showStatus(*m_status, visit.listing.error().message, {});
        return;
    }
    m_shown = visit.folder;
    m_entries->clear();
    const auto folderCount = static_cast<int>(std::ranges::count_if(*visit.listing, isFolder));
    const QIcon folderIcon = style()->standardIcon(QStyle::SP_DirIcon);
    const QIcon fileIcon = style()->standardIcon(QStyle::SP_FileIcon);
    for (const Entry& entry : *visit.listing) {
        if (m_entries->count() < folderCount + kMostFiles) {
            auto* item = new QListWidgetItem(isFolder(entry) ? folderIcon : fileIcon, entry.name, m_entries);
            item->setFlags(isFolder(entry) ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags);
        }
    }
    m_up->setEnabled(m_shown && m_shown->parent() != *m_shown);
    if (!m_shown) {
        showStatus(*m_status, {}, tr("Connect to see its folders. Nothing has to be installed there."));
        return;
    }
    const QSignalBlocker unchanged(m_host);
    m_host->setEditText(m_shown->host());
    m_folder->setText(m_shown->path());
    showStatus(*m_status, {},
               tr("%n folder(s)", nullptr, folderCount) + QStringLiteral(" · ") +
                   tr("%n file(s)", nullptr, static_cast<int>(visit.listing->size()) - folderCount));
}

void RemoteFolderDialog::choose() {
    if (!m_shown || m_folder->text() != m_shown->path()) {
        goTo(m_folder->text(), !m_folder->text().isEmpty() || scheme().name != Location::kSshScheme);
        return;
    }
    const QListWidgetItem* selected = m_entries->selectedItems().value(0);
    emit folderChosen((selected == nullptr ? *m_shown : *m_shown / selected->text()).toString());
    accept();
}

} // namespace stepwatch
