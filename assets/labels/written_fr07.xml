<document>
  <sentences docid="written_fr07">
    <amr id="written_fr07.1" order="1" />
    <amr id="written_fr07.2" order="2" />
    <amr id="written_fr07.3" order="3" />
    <amr id="written_fr07.4" order="4" />
    <amr id="written_fr07.5" order="5" />
    <amr id="written_fr07.6" order="6" />
    <amr id="written_fr07.7" order="7" />
    <amr id="written_fr07.8" order="8" />
    <amr id="written_fr07.9" order="9" />
    <amr id="written_fr07.10" order="10" />
    <amr id="written_fr07.11" order="11" />
    <amr id="written_fr07.12" order="12" />
    <amr id="written_fr07.13" order="13" />
    <amr id="written_fr07.14" order="14" />
    <amr id="written_fr07.15" order="15" />
    <amr id="written_fr07.16" order="16" />
    <amr id="written_fr07.17" order="17" />
    <amr id="written_fr07.18" order="18" />
    <amr id="written_fr07.19" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fr07.1" variable="i" concept="i" />
        <implicitrole id="written_fr07.1" parentvariable="g" parentconcept="go-02" argument="ARG0" />
        <mention id="written_fr07.2" variable="i2" concept="i" />
        <mention id="written_fr07.5" variable="i" concept="i" />
        <mention id="written_fr07.6" variable="i" concept="i" />
        <mention id="written_fr07.7" variable="i" concept="i" />
        <mention id="written_fr07.8" variable="i" concept="i" />
        <mention id="written_fr07.12" variable="i" concept="i" />
        <mention id="written_fr07.13" variable="i2" concept="i" />
        <mention id="written_fr07.14" variable="y" concept="you" />
        <mention id="written_fr07.15" variable="y" concept="you" />
        <mention id="written_fr07.17" variable="y" concept="you" />
        <mention id="written_fr07.19" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fr07.1" variable="m" concept="march-01" />
        <mention id="written_fr07.2" variable="i" concept="it" />
        <implicitrole id="written_fr07.5" parentvariable="c" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fr07.1" variable="f" concept="fee" />
        <mention id="written_fr07.9" variable="f" concept="fee" />
        <implicitrole id="written_fr07.9" parentvariable="i" parentconcept="increase-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fr07.3" variable="p" concept="police" />
        <implicitrole id="written_fr07.4" parentvariable="g" parentconcept="give-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fr07.3" variable="c" concept="close-01" />
        <implicitrole id="written_fr07.4" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
        <mention id="written_fr07.7" variable="c2" concept="contain-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fr07.3" variable="s" concept="street" />
        <implicitrole id="written_fr07.3" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fr07.5" variable="p" concept="person" />
        <mention id="written_fr07.6" variable="s" concept="she" />
        <mention id="written_fr07.19" variable="p" concept="person" />
        <mention id="written_fr07.19" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fr07.5" variable="d" concept="diabetic" />
        <mention id="written_fr07.5" variable="t4" concept="this" />
        <mention id="written_fr07.5" variable="t3" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fr07.5" variable="o" concept="officer" />
        <implicitrole id="written_fr07.19" parentvariable="c" parentconcept="complain-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fr07.6" variable="o" concept="one" />
        <mention id="written_fr07.6" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fr07.7" variable="s2" concept="smash-up-03" />
        <mention id="written_fr07.7" variable="d2" concept="damage-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fr07.8" variable="p" concept="political-party" />
        <mention id="written_fr07.9" variable="t" concept="they" />
        <mention id="written_fr07.9" variable="p2" concept="party" />
        <mention id="written_fr07.10" variable="t" concept="they" />
        <mention id="written_fr07.11" variable="w2" concept="we" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fr07.9" variable="c" concept="candidate" />
        <mention id="written_fr07.11" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fr07.9" variable="p" concept="pledge-01" />
        <mention id="written_fr07.11" variable="p" concept="pledge-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fr07.9" variable="t2" concept="treble-01" />
        <mention id="written_fr07.12" variable="r" concept="rise-01" />
        <mention id="written_fr07.13" variable="i" concept="it" />
        <mention id="written_fr07.16" variable="r" concept="reform-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_fr07.10" variable="e" concept="elect-01" />
        <implicitrole id="written_fr07.11" parentvariable="w" parentconcept="win-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_fr07.13" variable="p" concept="person" />
        <mention id="written_fr07.14" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_fr07.17" variable="p" concept="postman" />
        <mention id="written_fr07.18" variable="p3" concept="postman" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
