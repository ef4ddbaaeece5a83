#include "widgets/editor/config_pages.h"

#include "widgets/editor/hook_page.h"

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

template <class Page>
ValueEditor* create(QWidget* parent) {
    return new Page(parent);
}

} // namespace

const std::vector<ConfigPage>& configPages() {
    static const std::vector<ConfigPage> pages{
        {u"hook"_s, create<HookPage>},
    };
    return pages;
}

const ConfigPage* findPage(const QString& kind) {
    const auto found = std::ranges::find(configPages(), kind, &ConfigPage::kind);
    return found == configPages().end() ? nullptr : &*found;
}

} // namespace stepwatch
