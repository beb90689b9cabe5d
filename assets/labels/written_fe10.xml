<document>
  <sentences docid="written_fe10">
    <amr id="written_fe10.1" order="1" />
    <amr id="written_fe10.2" order="2" />
    <amr id="written_fe10.3" order="3" />
    <amr id="written_fe10.4" order="4" />
    <amr id="written_fe10.5" order="5" />
    <amr id="written_fe10.6" order="6" />
    <amr id="written_fe10.7" order="7" />
    <amr id="written_fe10.8" order="8" />
    <amr id="written_fe10.9" order="9" />
    <amr id="written_fe10.10" order="10" />
    <amr id="written_fe10.11" order="11" />
    <amr id="written_fe10.12" order="12" />
    <amr id="written_fe10.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <implicitrole id="written_fe10.1" parentvariable="e" parentconcept="embarrass-01" argument="ARG1" />
        <mention id="written_fe10.2" variable="i" concept="i" />
        <mention id="written_fe10.3" variable="i" concept="i" />
        <mention id="written_fe10.4" variable="i" concept="i" />
        <mention id="written_fe10.6" variable="p2" concept="person" />
        <mention id="written_fe10.7" variable="y" concept="you" />
        <mention id="written_fe10.9" variable="y" concept="you" />
        <implicitrole id="written_fe10.9" parentvariable="i" parentconcept="invite-01" argument="ARG0" />
        <mention id="written_fe10.10" variable="i" concept="i" />
        <implicitrole id="written_fe10.13" parentvariable="t" parentconcept="try-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fe10.3" variable="g" concept="girl" />
        <mention id="written_fe10.4" variable="s" concept="she" />
        <implicitrole id="written_fe10.4" parentvariable="s2" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="written_fe10.4" parentvariable="t2" parentconcept="tell-01" argument="ARG2" />
        <mention id="written_fe10.5" variable="s" concept="she" />
        <mention id="written_fe10.7" variable="s" concept="she" />
        <implicitrole id="written_fe10.7" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_fe10.10" variable="s" concept="she" />
        <mention id="written_fe10.11" variable="s" concept="she" />
        <mention id="written_fe10.12" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fe10.3" variable="l" concept="library" />
        <implicitrole id="written_fe10.3" parentvariable="b" parentconcept="borrow-01" argument="ARG2" />
        <implicitrole id="written_fe10.7" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fe10.4" variable="n" concept="novel" />
        <mention id="written_fe10.7" variable="b" concept="book" />
        <implicitrole id="written_fe10.7" parentvariable="t2" parentconcept="talk-01" argument="ARG1" />
        <mention id="written_fe10.12" variable="b" concept="book" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fe10.4" variable="s2" concept="say-01" />
        <mention id="written_fe10.5" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fe10.4" variable="o" concept="obligate-01" />
        <mention id="written_fe10.8" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fe10.10" variable="a" concept="ask-01" />
        <mention id="written_fe10.12" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
