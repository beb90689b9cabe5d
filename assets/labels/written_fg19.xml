<document>
  <sentences docid="written_fg19">
    <amr id="written_fg19.1" order="1" />
    <amr id="written_fg19.2" order="2" />
    <amr id="written_fg19.3" order="3" />
    <amr id="written_fg19.4" order="4" />
    <amr id="written_fg19.5" order="5" />
    <amr id="written_fg19.6" order="6" />
    <amr id="written_fg19.7" order="7" />
    <amr id="written_fg19.8" order="8" />
    <amr id="written_fg19.9" order="9" />
    <amr id="written_fg19.10" order="10" />
    <amr id="written_fg19.11" order="11" />
    <amr id="written_fg19.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fg19.1" variable="o" concept="office" />
        <implicitrole id="written_fg19.3" parentvariable="o" parentconcept="offer-01" argument="ARG0" />
        <mention id="written_fg19.5" variable="t" concept="they" />
        <mention id="written_fg19.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fg19.1" variable="a" concept="aunt" />
        <mention id="written_fg19.2" variable="s" concept="she" />
        <implicitrole id="written_fg19.3" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
        <mention id="written_fg19.4" variable="s" concept="she" />
        <mention id="written_fg19.5" variable="s" concept="she" />
        <mention id="written_fg19.6" variable="s" concept="she" />
        <mention id="written_fg19.6" variable="p3" concept="person" />
        <mention id="written_fg19.7" variable="s" concept="she" />
        <mention id="written_fg19.8" variable="s" concept="she" />
        <mention id="written_fg19.12" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fg19.1" variable="h" concept="home" />
        <mention id="written_fg19.2" variable="h2" concept="house" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fg19.2" variable="t" concept="tree" />
        <mention id="written_fg19.12" variable="t" concept="tree" />
        <implicitrole id="written_fg19.12" parentvariable="p" parentconcept="pick-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fg19.3" variable="l" concept="land" />
        <mention id="written_fg19.11" variable="s2" concept="site" />
        <mention id="written_fg19.12" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-5">
        <implicitrole id="written_fg19.4" parentvariable="s2" parentconcept="sign-02" argument="ARG1" />
        <mention id="written_fg19.8" variable="a" concept="agree-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fg19.4" variable="s2" concept="sign-02" />
        <implicitrole id="written_fg19.6" parentvariable="p2" parentconcept="persuade-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fg19.6" variable="p" concept="person" />
        <mention id="written_fg19.7" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fg19.9" variable="m" concept="move-01" />
        <mention id="written_fg19.10" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
