<document>
  <sentences docid="written_fb17">
    <amr id="written_fb17.1" order="1" />
    <amr id="written_fb17.2" order="2" />
    <amr id="written_fb17.3" order="3" />
    <amr id="written_fb17.4" order="4" />
    <amr id="written_fb17.5" order="5" />
    <amr id="written_fb17.6" order="6" />
    <amr id="written_fb17.7" order="7" />
    <amr id="written_fb17.8" order="8" />
    <amr id="written_fb17.9" order="9" />
    <amr id="written_fb17.10" order="10" />
    <amr id="written_fb17.11" order="11" />
    <amr id="written_fb17.12" order="12" />
    <amr id="written_fb17.13" order="13" />
    <amr id="written_fb17.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fb17.1" variable="p" concept="person" />
        <mention id="written_fb17.2" variable="h" concept="he" />
        <mention id="written_fb17.3" variable="h" concept="he" />
        <mention id="written_fb17.5" variable="h2" concept="he" />
        <mention id="written_fb17.6" variable="h" concept="he" />
        <mention id="written_fb17.7" variable="h" concept="he" />
        <implicitrole id="written_fb17.8" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fb17.10" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fb17.1" variable="c" concept="couple" />
        <mention id="written_fb17.14" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fb17.1" variable="k" concept="kill-01" />
        <mention id="written_fb17.3" variable="w2" concept="wreck-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fb17.5" variable="l" concept="license-01" />
        <mention id="written_fb17.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fb17.7" variable="p2" concept="person" />
        <mention id="written_fb17.8" variable="p" concept="person" />
        <mention id="written_fb17.9" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fb17.11" variable="i" concept="i" />
        <mention id="written_fb17.12" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fb17.13" variable="p" concept="person" />
        <mention id="written_fb17.13" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fb17.14" variable="f" concept="fund" />
        <implicitrole id="written_fb17.14" parentvariable="g" parentconcept="give-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
