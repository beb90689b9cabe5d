<document>
  <sentences docid="GUM_academic_salinity">
    <amr id="GUM_academic_salinity-1" order="1" />
    <amr id="GUM_academic_salinity-2" order="2" />
    <amr id="GUM_academic_salinity-3" order="3" />
    <amr id="GUM_academic_salinity-4" order="4" />
    <amr id="GUM_academic_salinity-5" order="5" />
    <amr id="GUM_academic_salinity-6" order="6" />
    <amr id="GUM_academic_salinity-7" order="7" />
    <amr id="GUM_academic_salinity-8" order="8" />
    <amr id="GUM_academic_salinity-9" order="9" />
    <amr id="GUM_academic_salinity-10" order="10" />
    <amr id="GUM_academic_salinity-11" order="11" />
    <amr id="GUM_academic_salinity-12" order="12" />
    <amr id="GUM_academic_salinity-13" order="13" />
    <amr id="GUM_academic_salinity-14" order="14" />
    <amr id="GUM_academic_salinity-15" order="15" />
    <amr id="GUM_academic_salinity-16" order="16" />
    <amr id="GUM_academic_salinity-17" order="17" />
    <amr id="GUM_academic_salinity-18" order="18" />
    <amr id="GUM_academic_salinity-19" order="19" />
    <amr id="GUM_academic_salinity-20" order="20" />
    <amr id="GUM_academic_salinity-21" order="21" />
    <amr id="GUM_academic_salinity-22" order="22" />
    <amr id="GUM_academic_salinity-23" order="23" />
    <amr id="GUM_academic_salinity-24" order="24" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_academic_salinity-3" variable="s2" concept="salinity" />
        <mention id="GUM_academic_salinity-4" variable="s3" concept="salinity" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_academic_salinity-3" variable="o" concept="ocean" />
        <mention id="GUM_academic_salinity-4" variable="o3" concept="ocean" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_academic_salinity-4" variable="s" concept="satellite" />
        <mention id="GUM_academic_salinity-7" variable="p2" concept="protein" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_academic_salinity-4" variable="s4" concept="slash" />
        <mention id="GUM_academic_salinity-7" variable="c" concept="cell-line" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_academic_salinity-4" variable="s6" concept="satellite" />
        <mention id="GUM_academic_salinity-7" variable="o2" concept="organization" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_academic_salinity-4" variable="m2" concept="moisture" />
        <mention id="GUM_academic_salinity-4" variable="m3" concept="moisture" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_academic_salinity-4" variable="s2" concept="soil" />
        <mention id="GUM_academic_salinity-4" variable="s7" concept="soil" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_academic_salinity-4" variable="s10" concept="salinity" />
        <mention id="GUM_academic_salinity-5" variable="t" concept="thing" />
        <implicitrole id="GUM_academic_salinity-5" parentvariable="o" parentconcept="observe-01" argument="ARG1" />
        <mention id="GUM_academic_salinity-6" variable="t2" concept="thing" />
        <mention id="GUM_academic_salinity-7" variable="p" concept="protein" />
        <mention id="GUM_academic_salinity-8" variable="t2" concept="thing" />
        <mention id="GUM_academic_salinity-9" variable="s4" concept="small-molecule" />
        <mention id="GUM_academic_salinity-10" variable="t" concept="thing" />
        <implicitrole id="GUM_academic_salinity-10" parentvariable="r3" parentconcept="retrieve-01" argument="ARG1" />
        <mention id="GUM_academic_salinity-11" variable="t2" concept="thing" />
        <mention id="GUM_academic_salinity-12" variable="t" concept="thing" />
        <mention id="GUM_academic_salinity-21" variable="p" concept="protein" />
        <mention id="GUM_academic_salinity-23" variable="t" concept="thing" />
        <mention id="GUM_academic_salinity-24" variable="t3" concept="thing" />
        <implicitrole id="GUM_academic_salinity-24" parentvariable="o" parentconcept="observe-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_academic_salinity-4" variable="s12" concept="sea" />
        <mention id="GUM_academic_salinity-9" variable="s2" concept="sea" />
        <mention id="GUM_academic_salinity-11" variable="s3" concept="sea" />
        <mention id="GUM_academic_salinity-12" variable="s3" concept="sea" />
        <mention id="GUM_academic_salinity-12" variable="s5" concept="sea" />
        <mention id="GUM_academic_salinity-13" variable="s3" concept="sea" />
        <mention id="GUM_academic_salinity-16" variable="s6" concept="sea" />
        <mention id="GUM_academic_salinity-18" variable="s3" concept="sea" />
        <mention id="GUM_academic_salinity-20" variable="s" concept="sea" />
        <mention id="GUM_academic_salinity-21" variable="s2" concept="sea" />
        <mention id="GUM_academic_salinity-21" variable="s4" concept="sea" />
        <mention id="GUM_academic_salinity-22" variable="s2" concept="sea" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_academic_salinity-4" variable="s11" concept="surface" />
        <mention id="GUM_academic_salinity-9" variable="s3" concept="surface" />
        <mention id="GUM_academic_salinity-11" variable="s2" concept="surface" />
        <mention id="GUM_academic_salinity-12" variable="s2" concept="surface" />
        <mention id="GUM_academic_salinity-12" variable="s4" concept="surface" />
        <mention id="GUM_academic_salinity-13" variable="s2" concept="surface" />
        <mention id="GUM_academic_salinity-18" variable="s2" concept="surface" />
        <implicitrole id="GUM_academic_salinity-20" parentvariable="e2" parentconcept="emit-01" argument="ARG0" />
        <mention id="GUM_academic_salinity-21" variable="s5" concept="surface" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_academic_salinity-4" variable="s13" concept="space" />
        <mention id="GUM_academic_salinity-24" variable="s" concept="space" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_academic_salinity-5" variable="s" concept="sense-01" />
        <mention id="GUM_academic_salinity-7" variable="s" concept="sense-01" />
        <mention id="GUM_academic_salinity-10" variable="s" concept="sense-01" />
        <mention id="GUM_academic_salinity-11" variable="s4" concept="sense-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_academic_salinity-5" variable="b" concept="band" />
        <mention id="GUM_academic_salinity-7" variable="f" concept="frequency" />
        <implicitrole id="GUM_academic_salinity-19" parentvariable="a2" parentconcept="apply-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_academic_salinity-6" variable="i" concept="interferometer" />
        <mention id="GUM_academic_salinity-6" variable="a" concept="and" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_academic_salinity-8" variable="s2" concept="satellite" />
        <mention id="GUM_academic_salinity-15" variable="s9" concept="satellite" />
        <mention id="GUM_academic_salinity-20" variable="s2" concept="satellite" />
        <mention id="GUM_academic_salinity-23" variable="s3" concept="satellite" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_academic_salinity-8" variable="b" concept="brightness" />
        <mention id="GUM_academic_salinity-9" variable="b" concept="brightness" />
        <mention id="GUM_academic_salinity-9" variable="b2" concept="brightness" />
        <mention id="GUM_academic_salinity-11" variable="b" concept="bright-02" />
        <mention id="GUM_academic_salinity-18" variable="b" concept="brightness" />
        <mention id="GUM_academic_salinity-20" variable="b" concept="brightness" />
        <mention id="GUM_academic_salinity-22" variable="b2" concept="brightness" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_academic_salinity-8" variable="t" concept="temperature" />
        <mention id="GUM_academic_salinity-11" variable="t" concept="temperature" />
        <mention id="GUM_academic_salinity-20" variable="t" concept="temperature" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_academic_salinity-8" variable="l" concept="low-04" />
        <implicitrole id="GUM_academic_salinity-9" parentvariable="e" parentconcept="exemplify-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_academic_salinity-9" variable="t" concept="temperature" />
        <mention id="GUM_academic_salinity-21" variable="p2" concept="protein" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_academic_salinity-10" variable="r3" concept="retrieve-01" />
        <mention id="GUM_academic_salinity-11" variable="r" concept="retrieve-01" />
        <mention id="GUM_academic_salinity-12" variable="r2" concept="retrieve-01" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_academic_salinity-11" variable="a5" concept="and" />
        <mention id="GUM_academic_salinity-11" variable="a4" concept="affect-01" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_academic_salinity-11" variable="a6" concept="affect-01" />
        <mention id="GUM_academic_salinity-12" variable="a3" concept="affect-01" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_academic_salinity-12" variable="r" concept="rough-04" />
        <mention id="GUM_academic_salinity-13" variable="r" concept="rough-04" />
        <mention id="GUM_academic_salinity-22" variable="r3" concept="rough-04" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_academic_salinity-12" variable="f" concept="foam" />
        <mention id="GUM_academic_salinity-16" variable="f" concept="foam" />
        <mention id="GUM_academic_salinity-16" variable="f2" concept="foam" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_academic_salinity-12" variable="e2" concept="effect-03" />
        <mention id="GUM_academic_salinity-16" variable="a" concept="affect-01" />
        <implicitrole id="GUM_academic_salinity-16" parentvariable="c" parentconcept="correct-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_academic_salinity-12" variable="e" concept="emissivity" />
        <mention id="GUM_academic_salinity-16" variable="e4" concept="emissivity" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_academic_salinity-13" variable="w" concept="wind" />
        <mention id="GUM_academic_salinity-16" variable="w2" concept="wind" />
        <mention id="GUM_academic_salinity-21" variable="w2" concept="wind" />
        <mention id="GUM_academic_salinity-21" variable="w3" concept="wind" />
        <mention id="GUM_academic_salinity-22" variable="w" concept="wind" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_academic_salinity-13" variable="a" concept="affect-01" />
        <mention id="GUM_academic_salinity-22" variable="a4" concept="affect-01" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_academic_salinity-14" variable="m" concept="model-01" />
        <mention id="GUM_academic_salinity-15" variable="m4" concept="model" />
        <mention id="GUM_academic_salinity-17" variable="a" concept="and" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_academic_salinity-15" variable="m" concept="model" />
        <mention id="GUM_academic_salinity-18" variable="o" concept="organization" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_academic_salinity-18" variable="m2" concept="multiply-01" />
        <mention id="GUM_academic_salinity-19" variable="m" concept="modify-01" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_academic_salinity-19" variable="c4" concept="cutoff" />
        <mention id="GUM_academic_salinity-20" variable="c3" concept="cutoff" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_academic_salinity-19" variable="w" concept="wavenumber" />
        <mention id="GUM_academic_salinity-20" variable="w" concept="wavenumber" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_academic_salinity-20" variable="c" concept="contribute-01" />
        <mention id="GUM_academic_salinity-20" variable="r2" concept="reflect-02" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_academic_salinity-20" variable="e2" concept="emit-01" />
        <mention id="GUM_academic_salinity-21" variable="e3" concept="emit-01" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_academic_salinity-21" variable="m" concept="model" />
        <mention id="GUM_academic_salinity-24" variable="m" concept="model" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_academic_salinity-21" variable="s3" concept="surface" />
        <mention id="GUM_academic_salinity-22" variable="s" concept="surface" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_academic_salinity-23" variable="c2" concept="country" />
        <mention id="GUM_academic_salinity-24" variable="c4" concept="country" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_academic_salinity-23" variable="a2" concept="area" />
        <mention id="GUM_academic_salinity-23" variable="a4" concept="and" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
