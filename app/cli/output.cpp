#include "app/cli/output.h"

#include "models/base/tr.h"

#include <QSaveFile>

#include <cstdio>

namespace stepwatch::cli {

void print(std::string_view bytes) {
    std::fwrite(bytes.data(), 1, bytes.size(), stdout);
    std::fflush(stdout);
}

void printLine(const QString& line) {
    print(line.toStdString() + '\n');
}

void printNote(const QString& message) {
    std::fprintf(stderr, "%s\n", qUtf8Printable(message));
}

void printWarning(const QString& message) {
    std::fprintf(stderr, "%s\n", qUtf8Printable(Tr::tr("warning: %1").arg(message)));
}

int fail(const QString& message, ExitStatus status) {
    std::fprintf(stderr, "%s\n", qUtf8Printable(Tr::tr("error: %1").arg(message)));
    return status;
}

int saveOutput(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    file.setDirectWriteFallback(true);
    const bool isSaved =
        file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.commit();
    return isSaved ? Success : fail(Tr::tr("Cannot write %1: %2").arg(path, file.errorString()));
}

bool outputIsIntact() {
    return std::ferror(stdout) == 0;
}

} // namespace stepwatch::cli
