#include "app/cli/screen.h"
#include "app/screen/login_prompt.h"
#include "app/screen/widget_application.h"
#include "app/screen/window_commands.h"

const stepwatch::cli::Screen* stepwatchScreen() {
    using namespace stepwatch::cli;
    static constexpr Screen kScreen{windowCommand, screenshotCommand, createWidgetApplication, answerSsh};
    return &kScreen;
}
