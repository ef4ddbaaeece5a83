#include "models/launch/copy/copy_notes.h"

#include "models/base/tr.h"

using namespace Qt::StringLiterals;

namespace stepwatch {

QStringList describeCopy(const CopyNotes& notes) {
    QStringList sentences;
    for (const auto& [names, sentence] :
         {std::pair(notes.secrets, Tr::tr("Not copied, since they may hold secrets: %1. "
                                          "Name those that the job needs in copy_also.")),
          {notes.kept,
           Tr::tr("Left as they are, since they were changed on the host: %1. The job uses the host's.")},
          {notes.setAside,
           Tr::tr("Files on the host that were deleted or replaced here have been moved to %1.")}}) {
        if (!names.isEmpty()) {
            sentences << sentence.arg(names.join(u", "_s));
        }
    }
    return sentences;
}

} // namespace stepwatch
