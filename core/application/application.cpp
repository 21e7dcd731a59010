#include "core/application/application.h"

#include "core/application/builtin_components.h"
#include "core/io/staging_directory.h"

#include <QLocale>
#include <QTranslator>

namespace catscope {

void setUpApplication()
{
    QCoreApplication::setOrganizationName("Catscope");
    QCoreApplication::setApplicationName("Catscope");
    QCoreApplication::setApplicationVersion(CATSCOPE_VERSION);
    setLanguage(QLocale::c());
    registerBuiltInComponents();
    removeAbandonedStagingDirectories();
}

void setLanguage(const QLocale &locale)
{
    qDeleteAll(qApp->findChildren<QTranslator *>());
    const auto installTranslation = [](const QLocale &language, const QString &name) {
        auto *translator = new QTranslator(qApp);
        return translator->load(language, name, "_", ":/i18n") && QCoreApplication::installTranslator(translator)
                   ? translator
                   : nullptr;
    };
    // English has a translation too, which holds its plural forms.
    installTranslation(QLocale::English, "catscope");
    if (const QTranslator *appTranslator = installTranslation(locale, "catscope"))
        installTranslation(QLocale(appTranslator->language()), "qtbase");
    if (locale != QLocale::c())
        QLocale::setDefault(locale);
}

} // namespace catscope
