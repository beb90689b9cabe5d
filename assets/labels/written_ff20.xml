<document>
  <sentences docid="written_ff20">
    <amr id="written_ff20.1" order="1" />
    <amr id="written_ff20.2" order="2" />
    <amr id="written_ff20.3" order="3" />
    <amr id="written_ff20.4" order="4" />
    <amr id="written_ff20.5" order="5" />
    <amr id="written_ff20.6" order="6" />
    <amr id="written_ff20.7" order="7" />
    <amr id="written_ff20.8" order="8" />
    <amr id="written_ff20.9" order="9" />
    <amr id="written_ff20.10" order="10" />
    <amr id="written_ff20.11" order="11" />
    <amr id="written_ff20.12" order="12" />
    <amr id="written_ff20.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ff20.1" variable="i" concept="i" />
        <mention id="written_ff20.2" variable="i" concept="i" />
        <mention id="written_ff20.3" variable="i" concept="i" />
        <mention id="written_ff20.4" variable="i" concept="i" />
        <mention id="written_ff20.5" variable="i" concept="i" />
        <implicitrole id="written_ff20.5" parentvariable="s" parentconcept="short-07" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ff20.1" variable="b" concept="bank" />
        <mention id="written_ff20.11" variable="w" concept="we" />
        <mention id="written_ff20.12" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ff20.1" variable="w" concept="we" />
        <mention id="written_ff20.9" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ff20.4" variable="m" concept="man" />
        <mention id="written_ff20.5" variable="h" concept="he" />
        <mention id="written_ff20.6" variable="h2" concept="he" />
        <mention id="written_ff20.7" variable="h" concept="he" />
        <mention id="written_ff20.8" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ff20.4" variable="a" concept="and" />
        <mention id="written_ff20.6" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ff20.7" variable="a" concept="appoint-01" />
        <mention id="written_ff20.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ff20.7" variable="m" concept="miss-02" />
        <mention id="written_ff20.8" variable="m" concept="miss-02" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ff20.7" variable="j" concept="jobcentre" />
        <implicitrole id="written_ff20.7" parentvariable="s" parentconcept="sanction-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ff20.7" variable="s" concept="sanction-02" />
        <mention id="written_ff20.9" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ff20.9" variable="p" concept="person" />
        <mention id="written_ff20.10" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ff20.9" variable="r3" concept="reply-01" />
        <mention id="written_ff20.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ff20.9" variable="p2" concept="person" />
        <implicitrole id="written_ff20.9" parentvariable="r3" parentconcept="reply-01" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
