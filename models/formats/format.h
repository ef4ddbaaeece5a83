#pragma once

#include "models/base/result.h"
#include "models/formats/file_report.h"
#include "models/formats/reading_hints.h"
#include "models/store/run_builder.h"
#include "models/store/run_data.h"

#include <QStringList>

#include <any>
#include <memory>
#include <optional>
#include <string_view>

namespace stepwatch {

struct Entry;
struct IndexedTensor;
class Source;

/// Bytes that had to be skipped.
struct Damage {
    qint64 offset = 0;
    qint64 length = 0;
    QString cause;
};

/// Turns one file's bytes into values, a piece at a time.
class Decoder {
public:
    struct Progress {
        /// The next call starts this many bytes further on. What is left is an unfinished item. It may be
        /// more than was given, to pass over bytes that need no reading.
        qint64 consumed = 0;
        /// The size of that item, if known.
        qint64 wanted = 0;
    };

    /// Damage in more places than this is counted, but not listed.
    static constexpr std::size_t kListedDamage = 50;

    Decoder() = default;
    virtual ~Decoder() = default;
    Q_DISABLE_COPY_MOVE(Decoder)

    /// `offset` is where `bytes` lie in the file.
    virtual Progress decode(std::string_view bytes, qint64 offset) = 0;

    /// For the unfinished item at the end of a file that has come to rest. Returns whether it was whole after
    /// all, as a last row is that only lacks its line end.
    virtual bool decodeRest(std::string_view /*bytes*/, qint64 /*offset*/) { return false; }
    /// Whether decodeRest() can ever be true.
    virtual bool takesRest() const { return false; }
    /// Whether that rest is a line, which can seem whole and yet go on, as `2.3` does with `e-05`.
    virtual bool restIsLine() const { return false; }
    /// How much it would rather be given at once, as to share it out among the cores. 0 for no wish.
    virtual qint64 preferredPieceBytes() const { return 0; }
    /// No more bytes are expected soon. It may forget what only makes it quicker.
    virtual void rest() {}
    /// For a record that is not read, since an index describes it.
    virtual void passOver(const IndexedTensor& /*tensor*/) {}
    /// The file has turned out not to be a log, so it needs no more reading.
    virtual bool isForeign() const { return false; }
    /// Empty unless it has learnt something that changes what it has given. The run is then read again, and
    /// the file's next decoder gets this as LogFile::foresight.
    virtual std::any hindsight() const { return {}; }
    /// Null for a file about which there is nothing to tell. The same pointer while nothing has changed.
    virtual std::shared_ptr<const FileReport> report() const { return nullptr; }
    /// Whether what it gave still holds when the file is gone, since that was only moved into another.
    virtual bool outlivesFile() const { return false; }

    /// These four are for the cache of large logs. Only the build that has saved a state restores it.
    enum class Caching {
        None,
        UntilChanged, ///< a restored decoder is given no more bytes
        Resumable,
    };

    virtual Caching caching() const { return Caching::None; }
    /// All that it has given and learnt, apart from the points in the run's own scalars. Nothing if that
    /// cannot be told.
    virtual std::optional<QByteArray> savedState() const { return std::nullopt; }
    /// In place of decoding the bytes that had been decoded then.
    virtual void restoreState(const QByteArray& /*state*/) {}

    const std::vector<Damage>& damage() const { return m_damage; }
    /// What was reported since the last call, listed or not.
    std::vector<Damage> takeNewDamage() { return std::exchange(m_newDamage, {}); }
    qint64 damagedPlaces() const { return m_damagedPlaces; }

protected:
    /// Damage that directly follows other damage extends it.
    void reportDamage(const Damage& damage);

private:
    std::vector<Damage> m_damage;
    std::vector<Damage> m_newDamage;
    qint64 m_damagedPlaces = 0;
    qint64 m_damageEnd = -1;
};

/// A file as a decoder knows it.
struct LogFile {
    /// The name the file has once it is finished.
    QString path;
    /// See SeriesKey::folder.
    QString folderInRun;
    /// See SeriesBuilder::add.
    int number = 0;
    /// Unix milliseconds, as of when reading began.
    qint64 modifiedMs = 0;
    ReadingHints hints;
    /// For a look at what lies beside the file. It outlives the decoder, and may be null.
    const Source* source = nullptr;
    bool isInLaunchedRun = false;
    /// See Decoder::hindsight.
    std::any foresight;
};

struct Claim {
    /// The folder that the file's data counts under.
    QString folder;
    /// Differs from the path for a file that will be renamed when it is finished.
    QString finishedPath;
    /// For a tracker that makes a new folder each time that a run is resumed. Files with the same
    /// `resumedRun` are one run, which counts under the folder of the file with the lowest `startOrder`.
    QString resumedRun;
    QString startOrder;
};

/// One kind of log file. To add a format, write a file that ends in a FormatRegistration.
struct Format {
    /// Decides by the path alone. `inLaunchedRun` is true under a folder that Stepwatch made.
    std::optional<Claim> (*claim)(const QString& path, bool inLaunchedRun);
    std::unique_ptr<Decoder> (*createDecoder)(const LogFile& file, RunBuilder& run);
    /// Other files have such names too, so one makes a run only once it has given a point.
    bool isGuess = false;
    /// The files of a dataset have such names too. They are not read where a folder has very many.
    bool isNamedLikeData = false;
    /// In place of a decoder, for a Document: tells from the first bytes whether the file is one.
    std::optional<Document::Kind> (*recognise)(const QString& path, const QByteArray& start) = nullptr;
    /// In place of a decoder, for a small file that is written anew at each change: called with each version.
    /// An error is a cause without a place.
    Result<> (*readWhole)(const LogFile& file, const QByteArray& bytes, RunBuilder& run) = nullptr;
    /// In place of a decoder, for a file that is one payload, such as an image: notes it, and reads nothing.
    void (*notePayload)(const LogFile& file, RunBuilder& run) = nullptr;
    /// In place of a decoder, for an SQLite file. Its tables tell which StoreKind reads it.
    bool isDatabase = false;
    /// Optional. The names in a folder that only accompany this format's logs, as a tracker's copy of the
    /// console does. Nothing in them is read as a log.
    QStringList (*companionsIn)(const QString& folder, const std::vector<Entry>& listing) = nullptr;
    /// For a format that lists its logs in RunData::consoleFiles. That decoder appends what was printed to
    /// `text`.
    std::unique_ptr<Decoder> (*createConsoleDecoder)(QByteArray& text) = nullptr;
    /// Of the formats that claim a file, the one with the lowest number gets it. No two may have the same.
    /// Ours mostly stand 100 apart, with 100 for event files and 1500 for any text.
    int precedence = 0;

    static constexpr qint64 kBytesToRecognise = 2048;
    /// Of a larger file, `readWhole` gets one byte more than this.
    static constexpr qint64 kMostWholeBytes = 250'000;
};

/// A constant of this type makes a format known before `main` starts.
struct FormatRegistration {
    explicit FormatRegistration(const Format& format);
};

struct ClaimedFile {
    const Format* format = nullptr;
    Claim claim;
};

/// Asks the formats in their order of precedence, from `firstPrecedence` on. Safe to call from any thread.
std::optional<ClaimedFile> claimFile(const QString& path, bool inLaunchedRun, int firstPrecedence = 0);

/// See Format::companionsIn. Asks every format. Safe to call from any thread.
QStringList companionsOfLogsIn(const QString& folder, const std::vector<Entry>& listing);

} // namespace stepwatch
