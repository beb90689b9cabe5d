<document>
  <sentences docid="written_fg33">
    <amr id="written_fg33.1" order="1" />
    <amr id="written_fg33.2" order="2" />
    <amr id="written_fg33.3" order="3" />
    <amr id="written_fg33.4" order="4" />
    <amr id="written_fg33.5" order="5" />
    <amr id="written_fg33.6" order="6" />
    <amr id="written_fg33.7" order="7" />
    <amr id="written_fg33.8" order="8" />
    <amr id="written_fg33.9" order="9" />
    <amr id="written_fg33.10" order="10" />
    <amr id="written_fg33.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fg33.1" variable="m" concept="market" />
        <implicitrole id="written_fg33.2" parentvariable="e" parentconcept="enter-01" argument="ARG1" />
        <mention id="written_fg33.3" variable="i2" concept="in" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fg33.2" variable="p" concept="person" />
        <implicitrole id="written_fg33.2" parentvariable="a" parentconcept="advise-01" argument="ARG1" />
        <mention id="written_fg33.3" variable="h" concept="he" />
        <mention id="written_fg33.5" variable="h" concept="he" />
        <mention id="written_fg33.6" variable="h" concept="he" />
        <mention id="written_fg33.9" variable="p" concept="person" />
        <mention id="written_fg33.10" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fg33.2" variable="i" concept="i" />
        <mention id="written_fg33.3" variable="i" concept="i" />
        <mention id="written_fg33.9" variable="i" concept="i" />
        <mention id="written_fg33.10" variable="i" concept="i" />
        <mention id="written_fg33.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fg33.6" variable="c" concept="company" />
        <implicitrole id="written_fg33.6" parentvariable="l" parentconcept="list-01" argument="ARG1" />
        <mention id="written_fg33.7" variable="i" concept="it" />
        <mention id="written_fg33.8" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fg33.9" variable="c" concept="cheat-01" />
        <implicitrole id="written_fg33.9" parentvariable="p2" parentconcept="punish-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fg33.11" variable="p" concept="person" />
        <mention id="written_fg33.11" variable="p3" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
