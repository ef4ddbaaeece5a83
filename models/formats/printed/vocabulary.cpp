#include "models/formats/printed/vocabulary.h"

#include <QHash>
#include <QStringTokenizer>

#include <array>

namespace stepwatch::printed {
namespace {

struct Words {
    Meanings meanings;
    QStringView words;
};

/// All that is known of particular trainers. To teach Stepwatch another one, add its words here.
constexpr std::array kVocabulary{
    Words{Meaning::GlobalStep, u"global_step globalstep global_steps global_iter num_updates total_timesteps "
                               u"timesteps env_step env_steps totalenvinteracts"},
    Words{Meaning::Step, u"step iter iteration itr it update train_step train_iter iter_num"},
    Words{Meaning::Step | Meaning::Doubtful, u"steps iters iterations updates s"},
    Words{Meaning::Batch, u"batch batch_idx batch_id minibatch"},
    Words{Meaning::Batch | Meaning::Doubtful, u"batches"},
    Words{Meaning::Epoch, u"epoch ep episode round generation"},
    Words{Meaning::Epoch | Meaning::Doubtful, u"epochs episodes"},
    Words{Meaning::Rank, u"rank gpu worker default"},
    Words{Meaning::Training, u"train training trn learn"},
    Words{Meaning::Validation,
          u"val valid validation validate validating eval evaluate evaluation evaluating "
          u"test testing dev"},
    Words{Meaning::Result | Meaning::Technical,
          u"loss losses logloss mlogloss nll xent acc accuracy ppl perplexity bpc bpb reward episodic "
          u"rewards rew auc auroc aucpr f1 precision prec recall iou miou dice map bleu rouge wer cer mse "
          u"rmse mae mape psnr ssim fid elbo ndcg mrr"},
    Words{Meaning::Result, u"score cost objective"},
    Words{Meaning::Technical, u"lr learning grad gnorm"},
    Words{Meaning::Qualifier,
          u"scale scaler weight weights coef coeff coefficient lambda factor threshold thresh thres target "
          u"window patience type fn interval freq every"},
    Words{Meaning::Cost,
          u"time runtime duration took dt ms sec secs second seconds speed throughput fps wps ups "
          u"tps sps tflops mfu mem memory data latency per"},
    Words{Meaning::NoMetric, u"eta etc remaining elapsed wall timestamp date progress percent consumed seen "
                             u"samples examples tokens "
                             u"size bs bsz wpb num number n seed version v pid port id idx index line py cc "
                             u"cpp rank gpu gpus cuda "
                             u"device node worker workers fold trial epoch epochs step steps iter iters "
                             u"iteration iterations batch "
                             u"batches updates timesteps episodes parameters patience warmup"},
    Words{Meaning::Filler,
          u"info debug warning warn root stdout stderr the a an and with at after on in for from "
          u"to by is was of done finished completed complete end ended set results summary"},
    Words{Meaning::Link, u"is was of"},
    Words{Meaning::Unit,
          u"s ms us sec secs seconds min mins minutes h hours b kb mb gb kib mib gib it/s s/it "
          u"s/iter ms/step samples/s samples/sec tokens/s tok/s img/s"},
    Words{Meaning::Wrapper, u"tensor array tf.tensor devicearray np.float16 np.float32 np.float64 np.int64"},
    Words{Meaning::Code, u"namespace args arguments config configuration hparams hyperparameters settings "
                         u"options def import assert raise print if elif while self wandb"},
    Words{Meaning::Constant, u"true false none null"},
};

constexpr qsizetype kLongestWord = 20;

const QHash<QStringView, Meanings>& meaningsByWord() {
    // Never destroyed, since a reading thread may still be at work during the exit.
    static const auto& table = *[] {
        auto* filled = new QHash<QStringView, Meanings>;
        for (const auto& [meanings, words] : kVocabulary) {
            for (const QStringView word : words.tokenize(u' ')) {
                (*filled)[word] |= meanings;
            }
        }
        return filled;
    }();
    return table;
}

} // namespace

Meanings meaningsOf(QStringView word) {
    if (word.size() > kLongestWord) {
        return {};
    }
    std::array<char16_t, kLongestWord> lower{};
    for (qsizetype at = 0; at < word.size(); ++at) {
        const char16_t letter = word[at].unicode();
        lower[at] = letter >= u'A' && letter <= u'Z' ? static_cast<char16_t>(letter - u'A' + u'a') : letter;
    }
    return meaningsByWord().value(QStringView(lower.data(), word.size()));
}

Meanings meaningsOfParts(QStringView name) {
    Meanings all = name.endsWith(u"/s") ? Meaning::Cost : Meanings();
    for (qsizetype begin = 0, end = 0; begin < name.size(); begin = std::max(end, begin + 1)) {
        for (end = begin; end < name.size() && name[end].isLetter();) {
            ++end;
        }
        // A word such as `mIoU` or `f1` is tried whole before it is cut at its capitals.
        const bool hasDigit = end < name.size() && name[end].isDigit();
        const QStringView letters = name.sliced(begin, end - begin);
        const Meanings whole =
            meaningsOf(letters) | (hasDigit ? meaningsOf(name.sliced(begin, end - begin + 1)) : Meanings());
        all |= whole;
        for (qsizetype from = 0, at = 1; !whole && at <= letters.size(); ++at) {
            if (at == letters.size() ? from > 0 : letters[at].isUpper() && letters[at - 1].isLower()) {
                all |= meaningsOf(letters.sliced(from, at - from));
                from = at;
            }
        }
    }
    return all;
}

} // namespace stepwatch::printed
