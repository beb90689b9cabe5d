<document>
  <sentences docid="written_ff17">
    <amr id="written_ff17.1" order="1" />
    <amr id="written_ff17.2" order="2" />
    <amr id="written_ff17.3" order="3" />
    <amr id="written_ff17.4" order="4" />
    <amr id="written_ff17.5" order="5" />
    <amr id="written_ff17.6" order="6" />
    <amr id="written_ff17.7" order="7" />
    <amr id="written_ff17.8" order="8" />
    <amr id="written_ff17.9" order="9" />
    <amr id="written_ff17.10" order="10" />
    <amr id="written_ff17.11" order="11" />
    <amr id="written_ff17.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ff17.1" variable="p" concept="person" />
        <implicitrole id="written_ff17.2" parentvariable="s" parentconcept="send-01" argument="ARG0" />
        <implicitrole id="written_ff17.2" parentvariable="c" parentconcept="consult-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ff17.1" variable="s" concept="school" />
        <mention id="written_ff17.1" variable="i2" concept="it" />
        <implicitrole id="written_ff17.4" parentvariable="s" parentconcept="sponsor-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ff17.1" variable="i" concept="i" />
        <mention id="written_ff17.11" variable="y" concept="you" />
        <mention id="written_ff17.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ff17.1" variable="v" concept="vote-01" />
        <mention id="written_ff17.10" variable="v" concept="vote-01" />
        <implicitrole id="written_ff17.11" parentvariable="r" parentconcept="review-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ff17.1" variable="t" concept="turn-02" />
        <implicitrole id="written_ff17.2" parentvariable="c" parentconcept="consult-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ff17.2" variable="c" concept="consult-01" />
        <mention id="written_ff17.11" variable="c2" concept="consult-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ff17.2" variable="l" concept="letter" />
        <implicitrole id="written_ff17.3" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ff17.5" variable="p" concept="place" />
        <implicitrole id="written_ff17.6" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_ff17.7" parentvariable="r" parentconcept="rid-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ff17.6" variable="p" concept="person" />
        <mention id="written_ff17.7" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ff17.8" variable="p" concept="person" />
        <implicitrole id="written_ff17.8" parentvariable="h4" parentconcept="happy-01" argument="ARG1" />
        <mention id="written_ff17.9" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ff17.8" variable="a3" concept="academy" />
        <mention id="written_ff17.9" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ff17.9" variable="e" concept="expel-01" />
        <mention id="written_ff17.9" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ff17.12" variable="b" concept="barrister" />
        <mention id="written_ff17.12" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
