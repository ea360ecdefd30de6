#if UNITY_2021_3_OR_NEWER
using System;
using System.IO;
using UnityEditor.AssetImporters;
using UnityEngine;

namespace Sandtable {
    /// <summary>Imports what `sandtable bake my-game -o Assets/game.sandtable` writes, and checks it.</summary>
    [ScriptedImporter(1, "sandtable")]
    public sealed class SandtableImporter : ScriptedImporter {
        public override void OnImportAsset(AssetImportContext context) {
            SandtablePack pack = ScriptableObject.CreateInstance<SandtablePack>();
            pack.Bytes = File.ReadAllBytes(context.assetPath);
            try {
                using (Game game = pack.Open())
                    if (game.Warnings.Length > "[]".Length) context.LogImportWarning(game.Warnings);
            } catch (SandtableException error) {
                context.LogImportError(error.Message);
            } catch (DllNotFoundException) {
                context.LogImportWarning("The pack was not checked: Sandtable's native library is not in the project.");
            }
            context.AddObjectToAsset("pack", pack);
            context.SetMainObject(pack);
        }
    }
}
#endif
