<document>
  <sentences docid="written_fe07">
    <amr id="written_fe07.1" order="1" />
    <amr id="written_fe07.2" order="2" />
    <amr id="written_fe07.3" order="3" />
    <amr id="written_fe07.4" order="4" />
    <amr id="written_fe07.5" order="5" />
    <amr id="written_fe07.6" order="6" />
    <amr id="written_fe07.7" order="7" />
    <amr id="written_fe07.8" order="8" />
    <amr id="written_fe07.9" order="9" />
    <amr id="written_fe07.10" order="10" />
    <amr id="written_fe07.11" order="11" />
    <amr id="written_fe07.12" order="12" />
    <amr id="written_fe07.13" order="13" />
    <amr id="written_fe07.14" order="14" />
    <amr id="written_fe07.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fe07.1" variable="i" concept="i" />
        <mention id="written_fe07.4" variable="i" concept="i" />
        <mention id="written_fe07.6" variable="i" concept="i" />
        <mention id="written_fe07.7" variable="i" concept="i" />
        <mention id="written_fe07.13" variable="y" concept="you" />
        <mention id="written_fe07.14" variable="i" concept="i" />
        <implicitrole id="written_fe07.15" parentvariable="d" parentconcept="dread-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fe07.1" variable="p" concept="person" />
        <mention id="written_fe07.3" variable="s" concept="she" />
        <implicitrole id="written_fe07.10" parentvariable="b2" parentconcept="bully-01" argument="ARG1" />
        <mention id="written_fe07.11" variable="s" concept="she" />
        <mention id="written_fe07.12" variable="s" concept="she" />
        <mention id="written_fe07.13" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fe07.1" variable="p2" concept="person" />
        <mention id="written_fe07.6" variable="p3" concept="person" />
        <mention id="written_fe07.12" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fe07.2" variable="r" concept="run-02" />
        <mention id="written_fe07.4" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fe07.4" variable="s" concept="speak-01" />
        <mention id="written_fe07.5" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fe07.6" variable="p2" concept="person" />
        <mention id="written_fe07.7" variable="s3" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fe07.6" variable="c" concept="camp-02" />
        <mention id="written_fe07.15" variable="t" concept="trip-03" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fe07.10" variable="s" concept="school" />
        <mention id="written_fe07.10" variable="t" concept="they" />
        <mention id="written_fe07.11" variable="s2" concept="school" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fe07.12" variable="j" concept="judo" />
        <implicitrole id="written_fe07.13" parentvariable="s" parentconcept="sign-up-03" argument="ARG3" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
