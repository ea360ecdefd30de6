// A player's way through a game's levels.
using System;
using static Sandtable.Interop;

namespace Sandtable {
    /// <summary>One save slot: stars, purchases and difficulty.</summary>
    public sealed class Campaign : Resource {
        public Campaign(Game game) {
            IntPtr made;
            Check(Native.sand_campaign_new(Given(game).Handle, out made));
            Adopt(made, Native.sand_campaign_free, game);
        }

        /// <summary>The levels and the shop, as JSON.</summary>
        public string Progress() => Json(answer => Native.sand_campaign_progress(Handle, answer));

        public void SetDifficulty(string id) => Check(Native.sand_campaign_set_difficulty(Handle, Terminated(id)));

        public Refusal Buy(string upgrade) => (Refusal)Check(Native.sand_campaign_buy(Handle, Terminated(upgrade)));

        public void Refund() => Native.sand_campaign_refund(Handle);

        /// <summary>A game with the difficulty and the upgrades applied, or null if the level is locked.</summary>
        public Game Battle(string level) {
            IntPtr made = IntPtr.Zero;
            string warnings = Json(found => Native.sand_campaign_battle(Handle, Terminated(level), out made, found));
            return made == IntPtr.Zero ? null : new Game(made, warnings, null);
        }

        /// <summary>Takes in a decided battle, and returns the stars that it won.</summary>
        public int Finish(StateView state) => Check(Native.sand_campaign_finish(Handle, Given(state).Handle));

        public byte[] Save() => Bytes(save => Native.sand_campaign_save(Handle, save));

        /// <summary>Returns, as JSON, what had to change if the game was edited since.</summary>
        public string Load(byte[] save) => Json(found => Native.sand_campaign_load(Handle, save, Length(save), found));
    }
}
