#include "app/screen/login_prompt.h"

#include "app/cli/language.h"
#include "app/cli/output.h"
#include "app/screen/widget_application.h"
#include "models/base/tr.h"
#include "models/hosts/ssh_route.h"
#include "models/platform/parent_process.h"
#include "models/workspace/preferences.h"
#include "widgets/common/theme.h"
#include "widgets/hosts/login_dialog.h"

#include <QIcon>

#include <cstdio>

using namespace Qt::StringLiterals;

namespace stepwatch::cli {

int answerSsh(int argc, char** argv) {
    const ParentProcess ssh;
    const QString question = argc > 1 ? QString::fromUtf8(argv[1]) : QString();
    const auto application =
        createWidgetApplication(Command::Needs::Display, argv, Tr::tr("There is no display to ask on."));
    const Preferences preferences = loadPreferences().value_or(Preferences());
    useLanguage(preferences.language);
    theme::apply(theme::schemeNamed(preferences.theme));
    const LoginDialog::Kind kind = LoginDialog::kindOf(question, qEnvironmentVariable("SSH_ASKPASS_PROMPT"));
    LoginDialog dialog(qEnvironmentVariable(SshRoute::kAskingVariable), question, kind);
    dialog.setWindowIcon(QIcon(u":/icons/stepwatch.svg"_s));
    if (dialog.exec() == QDialog::Accepted) {
        printLine(dialog.answer());
        return Success;
    }
    // Given no answer, ssh would send an empty password and ask again, which counts against the account.
    std::fprintf(stderr, "%s\n", SshRoute::kCancelled);
    ssh.terminate();
    return BadInput;
}

} // namespace stepwatch::cli
