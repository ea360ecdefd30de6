#if UNITY_2021_3_OR_NEWER
using UnityEngine;

namespace Sandtable {
    /// <summary>A baked game as an asset. The importer makes one from each .sandtable file.</summary>
    public sealed class SandtablePack : ScriptableObject {
        [HideInInspector] public byte[] Bytes;

        /// <summary>Changes are JSON: {"variants": [], "edits": []}.</summary>
        public Game Open(string changes = null) => new Game(Bytes, changes);
    }
}
#endif
