<document>
  <sentences docid="written_fr03">
    <amr id="written_fr03.1" order="1" />
    <amr id="written_fr03.2" order="2" />
    <amr id="written_fr03.3" order="3" />
    <amr id="written_fr03.4" order="4" />
    <amr id="written_fr03.5" order="5" />
    <amr id="written_fr03.6" order="6" />
    <amr id="written_fr03.7" order="7" />
    <amr id="written_fr03.8" order="8" />
    <amr id="written_fr03.9" order="9" />
    <amr id="written_fr03.10" order="10" />
    <amr id="written_fr03.11" order="11" />
    <amr id="written_fr03.12" order="12" />
    <amr id="written_fr03.13" order="13" />
    <amr id="written_fr03.14" order="14" />
    <amr id="written_fr03.15" order="15" />
    <amr id="written_fr03.16" order="16" />
    <amr id="written_fr03.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fr03.1" variable="p" concept="person" />
        <implicitrole id="written_fr03.7" parentvariable="v" parentconcept="vote-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fr03.1" variable="c" concept="city" />
        <mention id="written_fr03.1" variable="b" concept="borough" />
        <implicitrole id="written_fr03.6" parentvariable="r2" parentconcept="reside-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fr03.1" variable="c3" concept="close-01" />
        <mention id="written_fr03.2" variable="c" concept="closure" />
        <implicitrole id="written_fr03.2" parentvariable="m2" parentconcept="mean-01" argument="ARG1" />
        <implicitrole id="written_fr03.5" parentvariable="c" parentconcept="consult-01" argument="ARG2" />
        <mention id="written_fr03.8" variable="t" concept="thing" />
        <implicitrole id="written_fr03.9" parentvariable="a2" parentconcept="affect-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fr03.1" variable="l2" concept="library" />
        <mention id="written_fr03.7" variable="b" concept="branch" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fr03.1" variable="m" concept="meet-03" />
        <mention id="written_fr03.3" variable="m" concept="meet-03" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fr03.1" variable="g" concept="gallery" />
        <mention id="written_fr03.10" variable="g" concept="gallery" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fr03.3" variable="p" concept="person" />
        <mention id="written_fr03.4" variable="s2" concept="she" />
        <implicitrole id="written_fr03.4" parentvariable="c2" parentconcept="come-01" argument="ARG1" />
        <mention id="written_fr03.5" variable="s" concept="she" />
        <mention id="written_fr03.10" variable="p" concept="person" />
        <mention id="written_fr03.11" variable="s2" concept="she" />
        <mention id="written_fr03.11" variable="i2" concept="i" />
        <mention id="written_fr03.14" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fr03.3" variable="c" concept="council" />
        <mention id="written_fr03.3" variable="a" concept="authority" />
        <implicitrole id="written_fr03.8" parentvariable="d" parentconcept="decide-01" argument="ARG0" />
        <mention id="written_fr03.9" variable="c" concept="council" />
        <mention id="written_fr03.12" variable="c" concept="council" />
        <mention id="written_fr03.12" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fr03.5" variable="p" concept="person" />
        <mention id="written_fr03.7" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fr03.5" variable="c" concept="consult-01" />
        <mention id="written_fr03.6" variable="e" concept="exercise-02" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fr03.8" variable="p" concept="person" />
        <mention id="written_fr03.9" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fr03.10" variable="i" concept="i" />
        <mention id="written_fr03.15" variable="y" concept="you" />
        <mention id="written_fr03.16" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fr03.11" variable="g2" concept="girl" />
        <mention id="written_fr03.11" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fr03.12" variable="m" concept="monetary-quantity" />
        <mention id="written_fr03.13" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fr03.16" variable="p" concept="person" />
        <mention id="written_fr03.17" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_fr03.17" variable="o" concept="one" />
        <implicitrole id="written_fr03.17" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
