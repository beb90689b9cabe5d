<document>
  <sentences docid="written_fb18">
    <amr id="written_fb18.1" order="1" />
    <amr id="written_fb18.2" order="2" />
    <amr id="written_fb18.3" order="3" />
    <amr id="written_fb18.4" order="4" />
    <amr id="written_fb18.5" order="5" />
    <amr id="written_fb18.6" order="6" />
    <amr id="written_fb18.7" order="7" />
    <amr id="written_fb18.8" order="8" />
    <amr id="written_fb18.9" order="9" />
    <amr id="written_fb18.10" order="10" />
    <amr id="written_fb18.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fb18.1" variable="g" concept="guy" />
        <mention id="written_fb18.3" variable="h2" concept="he" />
        <mention id="written_fb18.5" variable="h" concept="he" />
        <mention id="written_fb18.6" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fb18.1" variable="i" concept="i" />
        <mention id="written_fb18.2" variable="i" concept="i" />
        <mention id="written_fb18.3" variable="y" concept="you" />
        <mention id="written_fb18.5" variable="i" concept="i" />
        <mention id="written_fb18.10" variable="y" concept="you" />
        <mention id="written_fb18.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fb18.1" variable="s2" concept="store" />
        <implicitrole id="written_fb18.10" parentvariable="m" parentconcept="manage-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fb18.1" variable="w" concept="walk-01" />
        <mention id="written_fb18.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fb18.6" variable="i" concept="i" />
        <mention id="written_fb18.7" variable="i" concept="i" />
        <mention id="written_fb18.7" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <implicitrole id="written_fb18.6" parentvariable="c" parentconcept="carry-01" argument="ARG1" />
        <mention id="written_fb18.7" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fb18.10" variable="p" concept="person" />
        <mention id="written_fb18.11" variable="h" concept="he" />
        <implicitrole id="written_fb18.11" parentvariable="s" parentconcept="say-01" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
