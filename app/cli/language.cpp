#include "app/cli/language.h"

#include "app/cli/installation.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

QString catalogueFor(const QStringList& wanted) {
    for (const QString& name : wanted) {
        const QLocale locale(name);
        if (locale.language() == QLocale::English) {
            break;
        }
        if (locale.language() == QLocale::German) {
            return u"de"_s;
        }
        if (locale.script() == QLocale::SimplifiedHanScript) {
            return u"zh_CN"_s;
        }
    }
    return u"en"_s; // for its plurals
}

} // namespace

void useLanguage(const QString& language) {
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>());
    const QString name =
        catalogueFor(language.isEmpty() ? QLocale::system().uiLanguages() : QStringList{language});
    if (name != u"en" && QLocale::system().language() != QLocale(name).language()) {
        QLocale::setDefault(QLocale(name)); // among German words, 1,041 would read as a fraction
    }
    const QString ownQt = installation::ownQt();
    const QString qtCatalogues =
        ownQt.isEmpty() ? QLibraryInfo::path(QLibraryInfo::TranslationsPath) : ownQt + u"/translations"_s;
    for (const QString& path :
         {qtCatalogues + u"/qtbase_%1.qm"_s.arg(name), u":/translations/stepwatch_%1.qm"_s.arg(name)}) {
        if (auto* translator = new QTranslator(application); translator->load(path)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

} // namespace stepwatch
