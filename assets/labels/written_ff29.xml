<document>
  <sentences docid="written_ff29">
    <amr id="written_ff29.1" order="1" />
    <amr id="written_ff29.2" order="2" />
    <amr id="written_ff29.3" order="3" />
    <amr id="written_ff29.4" order="4" />
    <amr id="written_ff29.5" order="5" />
    <amr id="written_ff29.6" order="6" />
    <amr id="written_ff29.7" order="7" />
    <amr id="written_ff29.8" order="8" />
    <amr id="written_ff29.9" order="9" />
    <amr id="written_ff29.10" order="10" />
    <amr id="written_ff29.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ff29.1" variable="p" concept="person" />
        <mention id="written_ff29.2" variable="t2" concept="they" />
        <mention id="written_ff29.8" variable="y" concept="you" />
        <mention id="written_ff29.9" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ff29.1" variable="c" concept="country" />
        <implicitrole id="written_ff29.1" parentvariable="i" parentconcept="immigrate-01" argument="ARG1" />
        <implicitrole id="written_ff29.2" parentvariable="g2" parentconcept="govern-01" argument="ARG1" />
        <mention id="written_ff29.4" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ff29.1" variable="p2" concept="put-01" />
        <mention id="written_ff29.2" variable="d" concept="do-02" />
        <implicitrole id="written_ff29.4" parentvariable="v" parentconcept="vote-01" argument="ARG1" />
        <mention id="written_ff29.5" variable="i" concept="it" />
        <mention id="written_ff29.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ff29.1" variable="o" concept="organization" />
        <mention id="written_ff29.7" variable="c" concept="city" />
        <mention id="written_ff29.8" variable="t" concept="they" />
        <mention id="written_ff29.8" variable="c" concept="club" />
        <implicitrole id="written_ff29.9" parentvariable="s" parentconcept="sign-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ff29.1" variable="v" concept="vote-01" />
        <mention id="written_ff29.8" variable="v" concept="vote-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ff29.4" variable="i" concept="i" />
        <mention id="written_ff29.4" variable="i2" concept="i" />
        <mention id="written_ff29.7" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ff29.6" variable="w" concept="we" />
        <mention id="written_ff29.6" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ff29.7" variable="f" concept="freeze-01" />
        <mention id="written_ff29.8" variable="p" concept="punish-01" />
        <mention id="written_ff29.9" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
