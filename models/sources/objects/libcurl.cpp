#include "models/sources/objects/libcurl.h"

#include <QLibrary>

namespace stepwatch::http {
namespace {

Libcurl loadLibcurl() {
    constexpr int kAbiVersion = 4;
    QLibrary library(QStringLiteral("curl"), kAbiVersion);
    Libcurl all;
    const auto find = [&]<class Function>(Function*& function, const char* name) {
        function = reinterpret_cast<Function*>(library.resolve(name));
        all.problem = function == nullptr ? library.errorString() : all.problem;
    };
    find(all.easyCleanup, "curl_easy_cleanup");
    find(all.easyGetinfo, "curl_easy_getinfo");
    find(all.easyInit, "curl_easy_init");
    find(all.easyNextheader, "curl_easy_nextheader");
    find(all.easySetopt, "curl_easy_setopt");
    find(all.easyStrerror, "curl_easy_strerror");
    find(all.globalInit, "curl_global_init");
    find(all.multiAddHandle, "curl_multi_add_handle");
    find(all.multiInfoRead, "curl_multi_info_read");
    find(all.multiInit, "curl_multi_init");
    find(all.multiPerform, "curl_multi_perform");
    find(all.multiPoll, "curl_multi_poll");
    find(all.multiRemoveHandle, "curl_multi_remove_handle");
    find(all.multiSetopt, "curl_multi_setopt");
    find(all.multiWakeup, "curl_multi_wakeup");
    find(all.slistAppend, "curl_slist_append");
    find(all.slistFreeAll, "curl_slist_free_all");
    return all;
}

} // namespace

const Libcurl& libcurl() {
    static const auto* const kLoaded = new Libcurl(loadLibcurl()); // detached threads may outlive main()
    return *kLoaded;
}

} // namespace stepwatch::http
