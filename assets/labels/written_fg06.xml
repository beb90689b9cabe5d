<document>
  <sentences docid="written_fg06">
    <amr id="written_fg06.1" order="1" />
    <amr id="written_fg06.2" order="2" />
    <amr id="written_fg06.3" order="3" />
    <amr id="written_fg06.4" order="4" />
    <amr id="written_fg06.5" order="5" />
    <amr id="written_fg06.6" order="6" />
    <amr id="written_fg06.7" order="7" />
    <amr id="written_fg06.8" order="8" />
    <amr id="written_fg06.9" order="9" />
    <amr id="written_fg06.10" order="10" />
    <amr id="written_fg06.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fg06.1" variable="i" concept="i" />
        <mention id="written_fg06.2" variable="i" concept="i" />
        <mention id="written_fg06.3" variable="i" concept="i" />
        <mention id="written_fg06.3" variable="i2" concept="i" />
        <mention id="written_fg06.4" variable="i" concept="i" />
        <mention id="written_fg06.5" variable="i2" concept="i" />
        <implicitrole id="written_fg06.5" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_fg06.8" parentvariable="p" parentconcept="post-01" argument="ARG0" />
        <mention id="written_fg06.9" variable="y" concept="you" />
        <mention id="written_fg06.10" variable="y" concept="you" />
        <mention id="written_fg06.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fg06.2" variable="p" concept="person" />
        <mention id="written_fg06.5" variable="t" concept="they" />
        <mention id="written_fg06.6" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fg06.2" variable="t" concept="thing" />
        <mention id="written_fg06.3" variable="h" concept="house" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fg06.2" variable="p4" concept="person" />
        <mention id="written_fg06.3" variable="h4" concept="he" />
        <mention id="written_fg06.5" variable="p" concept="person" />
        <mention id="written_fg06.7" variable="h" concept="he" />
        <mention id="written_fg06.9" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fg06.5" variable="a" concept="and" />
        <mention id="written_fg06.6" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fg06.9" variable="i" concept="i" />
        <mention id="written_fg06.10" variable="i" concept="i" />
        <mention id="written_fg06.11" variable="y" concept="you" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
