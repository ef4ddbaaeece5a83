#include "models/base/paths.h"
#include "models/export/exporter.h"
#include "models/formats/format.h"
#include "models/formats/payload_reader.h"
#include "models/formats/payloads/image_kind.h"
#include "models/formats/text/line_decoder.h"
#include "models/store/payload_kind.h"
#include "tests/support/event_writer.h"
#include "tests/support/suites.h"
#include "tests/support/window_driver.h"
#include "widgets/media/media_pane.h"
#include "widgets/media/picture_grid.h"

#include <QBuffer>
#include <QLabel>
#include <QSlider>

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

// A new kind: a tune, whose notes are words.

Result<PayloadKind::Cells> readTuneCells(const Source& source, const PayloadRef& ref);

const PayloadKind kTuneKind{.name = "tunes",
                            .order = 900,
                            .isMedia = true,
                            .columns = {RowColumn::integer("notes")},
                            .readCells = readTuneCells};
const PayloadKindRegistration kTuneKindRegistration(kTuneKind);

QStringList notesOf(const Media& media) {
    return QString(media.items.value(0)).split(' ');
}

Result<PayloadKind::Cells> readTuneCells(const Source& source, const PayloadRef& ref) {
    return readMedia(source, ref, kTuneKind).map([](const Media& media) {
        return PayloadKind::Cells{qint64{notesOf(media).size()}};
    });
}

// Its pane.

class TunePane : public MediaPane {
public:
    TunePane() : m_label(new QLabel(this)) { m_label->setObjectName("tune"); }

    static Result<QStringList> decode(const Media& media, int /*longestSide*/) { return notesOf(media); }
    void setContent(const QStringList& notes) { m_label->setText(notes.join('-')); }
    double heightPerWidth() const override { return 0.25; }

private:
    QLabel* m_label;
};

const MediaPaneRegistration<TunePane> kTunePaneRegistration(kTuneKind);

// A new format. Each line of an `.album` holds a tag, a step, and the name of a plain file beside it.

Result<Media> readAlbumFile(const Source& source, const PayloadRef& ref, const PayloadKind& /*kind*/) {
    return source.readOne({ref.file, 0, source.examineOne(ref.file).size}).map([](const QByteArray& bytes) {
        return Media{{bytes}};
    });
}

const PayloadReaderRegistration kAlbumReader({.readMedia = readAlbumFile});

class AlbumDecoder : public LineDecoder {
public:
    AlbumDecoder(const LogFile& file, RunBuilder& run) : m_folder(paths::parent(file.path)), m_run(run) {}

private:
    void addLine(const QString& line) override {
        const QStringList words = line.split(' ');
        m_run.payloads({words[0]}, words[2].endsWith(".png") ? kImageKind : kTuneKind)
            .add({.step = words[1].toLongLong(),
                  .file = paths::join(m_folder, words[2]),
                  .reader = kAlbumReader.id()});
    }

    QString m_folder;
    RunBuilder& m_run;
};

const FormatRegistration kAlbumFormat({
    .claim =
        [](const QString& path, bool /*inLaunchedRun*/) {
            return path.endsWith(".album") ? std::optional(Claim{paths::parent(path), path}) : std::nullopt;
        },
    .createDecoder = [](const LogFile& file, RunBuilder& run) -> std::unique_ptr<Decoder> {
        return std::make_unique<AlbumDecoder>(file, run);
    },
    .precedence = 10,
});

QByteArray pngOf(const QColor& color) {
    QImage image(4, 4, QImage::Format_RGB32);
    image.fill(color);
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

} // namespace

class TestNewPayloads : public QObject {
    Q_OBJECT

    void write(const QString& name, const QByteArray& bytes) const {
        appendTo(m_window->path("logs/" + name), bytes);
    }

    void open() {
        m_window->start({m_window->path("logs")});
        m_window->showView("media");
        m_window->settle();
    }

    /// The colour of each card's image, from left to right.
    QStringList colors() const {
        m_window->settle();
        QMap<int, QString> byPlace;
        for (const PictureGrid* grid : (*m_window)->findChildren<PictureGrid*>()) {
            if (grid->isVisible()) {
                byPlace.insert(grid->parentWidget()->x(), grid->images().front().pixelColor(0, 0).name());
            }
        }
        return byPlace.values();
    }

    /// The rows without their header, and then the warnings.
    QStringList exported(const QString& kind) const {
        QByteArray csv;
        const QStringList warnings =
            createExporter(kind, {.sink = [&csv](std::string_view bytes) { csv += QByteArrayView(bytes); }})
                ->writeNewRows((*m_window)->catalog());
        return QString(csv).split('\n', Qt::SkipEmptyParts).mid(1) + warnings;
    }

    std::optional<WindowDriver> m_window;

private slots:
    void init() { m_window.emplace(); }
    void cleanup() { m_window.reset(); }

    void plainFilesShowBesideRecords() {
        write("a/red.png", pngOf(Qt::red));
        write("a/log.album", "sample 1 red.png\n");
        write("b/a.tfevents", imageRecord("sample", 1, pngOf(Qt::blue)));
        open();
        QCOMPARE(colors(), (QStringList{"#ff0000", "#0000ff"}));

        write("a/green.png", pngOf(Qt::green));
        write("a/log.album", "sample 2 green.png\n");
        EVENTUALLY(colors() == (QStringList{"#00ff00", "#0000ff"}));
        QTest::keyClick(m_window->find<QSlider>("mediaStep"), Qt::Key_Home);
        QCOMPARE(colors(), (QStringList{"#ff0000", "#0000ff"}));
    }

    void aMissingFileIsNamedOnItsCard() {
        write("a/log.album", "sample 1 gone.png\n");
        open();
        QCOMPARE(colors(), QStringList());
        const auto* note = m_window->find<QWidget>("mediaCards")->findChild<QLabel*>();
        QVERIFY2(note->isVisible() && note->text().contains("gone.png"), qPrintable(note->text()));
    }

    void aNewKindIsShownAndExported() {
        write("a/one.tune", "do re mi");
        write("a/two.tune", "fa so");
        write("a/log.album", "song 7 one.tune\nsong 7 two.tune\n");
        open();
        QVERIFY(m_window->find<QLabel>("tune")->isVisible());
        QCOMPARE(m_window->find<QLabel>("tune")->text(), "fa-so");
        QCOMPARE(exportKinds().mid(0, 7),
                 (QStringList{"scalars", "tensors", "histograms", "images", "texts", "tunes", "audio"}));
        QCOMPARE(exported("tunes"), (QStringList{"a,song,7,0,3,,,,,,", "a,song,7,0,2,,,,,,"}));
        QCOMPARE(exported("images"), QStringList());
    }

    void aReaderSaysWhatItCannotRead() {
        write("a/log.album", "sample 1 a.png\n");
        open();
        const Run& run = *(*m_window)->catalog().find(m_window->path("logs/a"));
        const PayloadRef& ref = (*run.data->media.at(0).refs)[0];
        QVERIFY(errorMessage(openTensor(*run.source, ref))
                    .endsWith("a.png: this kind of data cannot be read from this format"));
    }
};

STEPWATCH_SUITE(TestNewPayloads)
#include "test_new_payloads.moc"
