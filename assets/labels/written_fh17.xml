<document>
  <sentences docid="written_fh17">
    <amr id="written_fh17.1" order="1" />
    <amr id="written_fh17.2" order="2" />
    <amr id="written_fh17.3" order="3" />
    <amr id="written_fh17.4" order="4" />
    <amr id="written_fh17.5" order="5" />
    <amr id="written_fh17.6" order="6" />
    <amr id="written_fh17.7" order="7" />
    <amr id="written_fh17.8" order="8" />
    <amr id="written_fh17.9" order="9" />
    <amr id="written_fh17.10" order="10" />
    <amr id="written_fh17.11" order="11" />
    <amr id="written_fh17.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fh17.1" variable="s" concept="somebody" />
        <mention id="written_fh17.2" variable="t" concept="they" />
        <mention id="written_fh17.3" variable="t" concept="they" />
        <mention id="written_fh17.4" variable="t" concept="they" />
        <implicitrole id="written_fh17.10" parentvariable="c" parentconcept="collect-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fh17.1" variable="e" concept="email" />
        <implicitrole id="written_fh17.3" parentvariable="l" parentconcept="log-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fh17.1" variable="i" concept="i" />
        <mention id="written_fh17.2" variable="i" concept="i" />
        <mention id="written_fh17.3" variable="i" concept="i" />
        <mention id="written_fh17.4" variable="y" concept="you" />
        <mention id="written_fh17.5" variable="y" concept="you" />
        <mention id="written_fh17.8" variable="y" concept="you" />
        <mention id="written_fh17.8" variable="y2" concept="you" />
        <mention id="written_fh17.9" variable="y" concept="you" />
        <mention id="written_fh17.11" variable="i" concept="i" />
        <implicitrole id="written_fh17.12" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_fh17.12" parentvariable="a2" parentconcept="ask-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fh17.1" variable="m" concept="message" />
        <mention id="written_fh17.12" variable="m" concept="message" />
        <implicitrole id="written_fh17.12" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fh17.2" variable="p" concept="person" />
        <mention id="written_fh17.9" variable="p" concept="person" />
        <mention id="written_fh17.9" variable="p2" concept="person" />
        <mention id="written_fh17.11" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fh17.2" variable="m" concept="monetary-quantity" />
        <mention id="written_fh17.9" variable="m" concept="money" />
        <mention id="written_fh17.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fh17.3" variable="p2" concept="password" />
        <mention id="written_fh17.5" variable="p" concept="password" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fh17.6" variable="b" concept="bank" />
        <mention id="written_fh17.8" variable="b" concept="bank" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
