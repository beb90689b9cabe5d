<document>
  <sentences docid="GUM_academic_theropod">
    <amr id="GUM_academic_theropod-1" order="1" />
    <amr id="GUM_academic_theropod-2" order="2" />
    <amr id="GUM_academic_theropod-3" order="3" />
    <amr id="GUM_academic_theropod-4" order="4" />
    <amr id="GUM_academic_theropod-5" order="5" />
    <amr id="GUM_academic_theropod-6" order="6" />
    <amr id="GUM_academic_theropod-7" order="7" />
    <amr id="GUM_academic_theropod-8" order="8" />
    <amr id="GUM_academic_theropod-9" order="9" />
    <amr id="GUM_academic_theropod-10" order="10" />
    <amr id="GUM_academic_theropod-11" order="11" />
    <amr id="GUM_academic_theropod-12" order="12" />
    <amr id="GUM_academic_theropod-13" order="13" />
    <amr id="GUM_academic_theropod-14" order="14" />
    <amr id="GUM_academic_theropod-15" order="15" />
    <amr id="GUM_academic_theropod-16" order="16" />
    <amr id="GUM_academic_theropod-17" order="17" />
    <amr id="GUM_academic_theropod-18" order="18" />
    <amr id="GUM_academic_theropod-19" order="19" />
    <amr id="GUM_academic_theropod-20" order="20" />
    <amr id="GUM_academic_theropod-21" order="21" />
    <amr id="GUM_academic_theropod-22" order="22" />
    <amr id="GUM_academic_theropod-23" order="23" />
    <amr id="GUM_academic_theropod-24" order="24" />
    <amr id="GUM_academic_theropod-25" order="25" />
    <amr id="GUM_academic_theropod-26" order="26" />
    <amr id="GUM_academic_theropod-27" order="27" />
    <amr id="GUM_academic_theropod-28" order="28" />
    <amr id="GUM_academic_theropod-29" order="29" />
    <amr id="GUM_academic_theropod-30" order="30" />
    <amr id="GUM_academic_theropod-31" order="31" />
    <amr id="GUM_academic_theropod-32" order="32" />
    <amr id="GUM_academic_theropod-33" order="33" />
    <amr id="GUM_academic_theropod-34" order="34" />
    <amr id="GUM_academic_theropod-35" order="35" />
    <amr id="GUM_academic_theropod-36" order="36" />
    <amr id="GUM_academic_theropod-37" order="37" />
    <amr id="GUM_academic_theropod-38" order="38" />
    <amr id="GUM_academic_theropod-39" order="39" />
    <amr id="GUM_academic_theropod-40" order="40" />
    <amr id="GUM_academic_theropod-41" order="41" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_academic_theropod-2" variable="w" concept="we" />
        <implicitrole id="GUM_academic_theropod-2" parentvariable="a" parentconcept="add-02" argument="ARG0" />
        <mention id="GUM_academic_theropod-7" variable="w" concept="we" />
        <mention id="GUM_academic_theropod-9" variable="w" concept="we" />
        <mention id="GUM_academic_theropod-17" variable="w" concept="we" />
        <implicitrole id="GUM_academic_theropod-17" parentvariable="o" parentconcept="observe-01" argument="ARG0" />
        <mention id="GUM_academic_theropod-18" variable="w" concept="we" />
        <mention id="GUM_academic_theropod-23" variable="w" concept="we" />
        <mention id="GUM_academic_theropod-24" variable="w" concept="we" />
        <mention id="GUM_academic_theropod-25" variable="w" concept="we" />
        <mention id="GUM_academic_theropod-29" variable="w" concept="we" />
        <mention id="GUM_academic_theropod-30" variable="w" concept="we" />
        <mention id="GUM_academic_theropod-31" variable="w" concept="we" />
        <mention id="GUM_academic_theropod-32" variable="w3" concept="we" />
        <implicitrole id="GUM_academic_theropod-36" parentvariable="r" parentconcept="report-01" argument="ARG0" />
        <mention id="GUM_academic_theropod-37" variable="w" concept="we" />
        <mention id="GUM_academic_theropod-39" variable="w" concept="we" />
        <mention id="GUM_academic_theropod-40" variable="w" concept="we" />
        <mention id="GUM_academic_theropod-41" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_academic_theropod-2" variable="t" concept="tail" />
        <mention id="GUM_academic_theropod-27" variable="t" concept="tail" />
        <mention id="GUM_academic_theropod-29" variable="t" concept="tail" />
        <mention id="GUM_academic_theropod-31" variable="t" concept="tail" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_academic_theropod-2" variable="c3" concept="chicken" />
        <implicitrole id="GUM_academic_theropod-2" parentvariable="a" parentconcept="add-02" argument="ARG2" />
        <mention id="GUM_academic_theropod-16" variable="c" concept="chicken" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_academic_theropod-2" variable="a4" concept="and" />
        <mention id="GUM_academic_theropod-7" variable="a" concept="and" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_academic_theropod-2" variable="p4" concept="posture" />
        <mention id="GUM_academic_theropod-7" variable="p3" concept="posture" />
        <mention id="GUM_academic_theropod-9" variable="p3" concept="posture-01" />
        <mention id="GUM_academic_theropod-11" variable="o" concept="orient-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_academic_theropod-2" variable="k" concept="kinematics" />
        <mention id="GUM_academic_theropod-5" variable="k" concept="kinematics" />
        <mention id="GUM_academic_theropod-7" variable="k2" concept="kinematics" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_academic_theropod-2" variable="d" concept="dinosaur" />
        <mention id="GUM_academic_theropod-34" variable="d" concept="dinosaur" />
        <mention id="GUM_academic_theropod-41" variable="d" concept="dinosaur" />
        <mention id="GUM_academic_theropod-41" variable="d2" concept="dinosaur" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_academic_theropod-2" variable="c" concept="change-01" />
        <mention id="GUM_academic_theropod-4" variable="s" concept="shift-01" />
        <mention id="GUM_academic_theropod-5" variable="c" concept="change-01" />
        <mention id="GUM_academic_theropod-5" variable="c5" concept="change-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_academic_theropod-3" variable="p2" concept="protein" />
        <mention id="GUM_academic_theropod-7" variable="p2" concept="protein" />
        <mention id="GUM_academic_theropod-27" variable="p" concept="protein" />
        <mention id="GUM_academic_theropod-33" variable="p2" concept="protein" />
        <implicitrole id="GUM_academic_theropod-37" parentvariable="d2" parentconcept="displace-01" argument="ARG1" />
        <mention id="GUM_academic_theropod-38" variable="p" concept="protein" />
        <mention id="GUM_academic_theropod-40" variable="p" concept="protein" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_academic_theropod-3" variable="f" concept="femur" />
        <mention id="GUM_academic_theropod-3" variable="f2" concept="femur" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_academic_theropod-3" variable="a2" concept="animal" />
        <implicitrole id="GUM_academic_theropod-3" parentvariable="s2" parentconcept="stand-01" argument="ARG1" />
        <implicitrole id="GUM_academic_theropod-3" parentvariable="w" parentconcept="walk-01" argument="ARG0" />
        <mention id="GUM_academic_theropod-5" variable="g2" concept="group" />
        <mention id="GUM_academic_theropod-20" variable="g" concept="group" />
        <mention id="GUM_academic_theropod-21" variable="a2" concept="animal" />
        <mention id="GUM_academic_theropod-25" variable="s" concept="subject" />
        <mention id="GUM_academic_theropod-31" variable="s3" concept="subject" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_academic_theropod-3" variable="s" concept="subject" />
        <mention id="GUM_academic_theropod-6" variable="g" concept="group" />
        <mention id="GUM_academic_theropod-20" variable="g3" concept="group" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_academic_theropod-3" variable="r" concept="retract-01" />
        <mention id="GUM_academic_theropod-8" variable="r2" concept="retract-01" />
        <mention id="GUM_academic_theropod-9" variable="r" concept="retract-01" />
        <mention id="GUM_academic_theropod-10" variable="r" concept="retract-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_academic_theropod-3" variable="w" concept="walk-01" />
        <mention id="GUM_academic_theropod-6" variable="w2" concept="walk-01" />
        <mention id="GUM_academic_theropod-32" variable="w" concept="walk-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_academic_theropod-4" variable="l" concept="locomotion" />
        <mention id="GUM_academic_theropod-8" variable="l" concept="locomotion" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_academic_theropod-4" variable="c" concept="crocodilians" />
        <mention id="GUM_academic_theropod-4" variable="g" concept="group" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_academic_theropod-4" variable="t" concept="thing" />
        <mention id="GUM_academic_theropod-23" variable="t" concept="thing" />
        <mention id="GUM_academic_theropod-36" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_academic_theropod-5" variable="g" concept="group" />
        <mention id="GUM_academic_theropod-6" variable="s2" concept="subject" />
        <mention id="GUM_academic_theropod-20" variable="w" concept="weight" />
        <mention id="GUM_academic_theropod-32" variable="g" concept="group" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_academic_theropod-6" variable="p" concept="person" />
        <mention id="GUM_academic_theropod-26" variable="p" concept="person" />
        <mention id="GUM_academic_theropod-30" variable="p2" concept="person" />
        <mention id="GUM_academic_theropod-32" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_academic_theropod-6" variable="p2" concept="person" />
        <mention id="GUM_academic_theropod-26" variable="p2" concept="person" />
        <mention id="GUM_academic_theropod-30" variable="p3" concept="person" />
        <mention id="GUM_academic_theropod-32" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_academic_theropod-6" variable="a" concept="and" />
        <mention id="GUM_academic_theropod-23" variable="a" concept="and" />
        <mention id="GUM_academic_theropod-26" variable="a2" concept="and" />
        <mention id="GUM_academic_theropod-27" variable="t2" concept="they" />
        <mention id="GUM_academic_theropod-30" variable="a2" concept="and" />
        <mention id="GUM_academic_theropod-32" variable="a" concept="and" />
        <implicitrole id="GUM_academic_theropod-32" parentvariable="r2" parentconcept="report-01" argument="ARG0" />
        <mention id="GUM_academic_theropod-33" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_academic_theropod-6" variable="s3" concept="subject" />
        <mention id="GUM_academic_theropod-26" variable="c" concept="chicken" />
        <mention id="GUM_academic_theropod-32" variable="s" concept="subject" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_academic_theropod-6" variable="p3" concept="publication" />
        <mention id="GUM_academic_theropod-16" variable="p" concept="publication" />
        <mention id="GUM_academic_theropod-23" variable="p3" concept="publication" />
        <mention id="GUM_academic_theropod-26" variable="s" concept="study-01" />
        <mention id="GUM_academic_theropod-27" variable="s" concept="study-01" />
        <mention id="GUM_academic_theropod-36" variable="p3" concept="publication" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_academic_theropod-7" variable="l" concept="location" />
        <mention id="GUM_academic_theropod-9" variable="l" concept="location" />
        <implicitrole id="GUM_academic_theropod-9" parentvariable="a" parentconcept="affect-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_academic_theropod-7" variable="l2" concept="limb" />
        <mention id="GUM_academic_theropod-9" variable="l2" concept="limb" />
        <mention id="GUM_academic_theropod-10" variable="l" concept="limb" />
        <mention id="GUM_academic_theropod-11" variable="l" concept="limb" />
        <mention id="GUM_academic_theropod-11" variable="l2" concept="limb" />
        <mention id="GUM_academic_theropod-12" variable="l" concept="limb" />
        <mention id="GUM_academic_theropod-13" variable="l2" concept="limb" />
        <mention id="GUM_academic_theropod-16" variable="l2" concept="limb" />
        <mention id="GUM_academic_theropod-17" variable="l2" concept="limb" />
        <mention id="GUM_academic_theropod-19" variable="l" concept="limb" />
        <mention id="GUM_academic_theropod-21" variable="l5" concept="limb" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_academic_theropod-8" variable="m" concept="mass" />
        <mention id="GUM_academic_theropod-9" variable="m" concept="mass" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_academic_theropod-8" variable="s" concept="small-molecule" />
        <mention id="GUM_academic_theropod-9" variable="p2" concept="product" />
        <mention id="GUM_academic_theropod-28" variable="s" concept="small-molecule" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_academic_theropod-8" variable="p4" concept="publication" />
        <mention id="GUM_academic_theropod-37" variable="p" concept="publication" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_academic_theropod-10" variable="c2" concept="caution-01" />
        <mention id="GUM_academic_theropod-19" variable="c3" concept="caution-01" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_academic_theropod-11" variable="d2" concept="differ-02" />
        <mention id="GUM_academic_theropod-13" variable="d" concept="differ-02" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_academic_theropod-11" variable="r" concept="regime" />
        <mention id="GUM_academic_theropod-13" variable="r2" concept="regime" />
      </identchain>
      <identchain relationid="rel-31">
        <mention id="GUM_academic_theropod-11" variable="b" concept="bone" />
        <mention id="GUM_academic_theropod-13" variable="b" concept="bone" />
        <mention id="GUM_academic_theropod-21" variable="b2" concept="bone" />
      </identchain>
      <identchain relationid="rel-32">
        <mention id="GUM_academic_theropod-12" variable="b2" concept="bone" />
        <mention id="GUM_academic_theropod-13" variable="b3" concept="bone" />
      </identchain>
      <identchain relationid="rel-33">
        <mention id="GUM_academic_theropod-13" variable="e" concept="expect-01" />
        <mention id="GUM_academic_theropod-14" variable="f2" concept="framework" />
      </identchain>
      <identchain relationid="rel-34">
        <mention id="GUM_academic_theropod-13" variable="l" concept="length" />
        <mention id="GUM_academic_theropod-17" variable="l" concept="length" />
        <mention id="GUM_academic_theropod-20" variable="l" concept="length" />
      </identchain>
      <identchain relationid="rel-35">
        <mention id="GUM_academic_theropod-13" variable="g" concept="geometry" />
        <mention id="GUM_academic_theropod-16" variable="g" concept="geometry" />
        <mention id="GUM_academic_theropod-18" variable="g" concept="geometry" />
      </identchain>
      <identchain relationid="rel-36">
        <mention id="GUM_academic_theropod-14" variable="d2" concept="differ-02" />
        <mention id="GUM_academic_theropod-19" variable="d" concept="differ-02" />
      </identchain>
      <identchain relationid="rel-37">
        <mention id="GUM_academic_theropod-14" variable="t2" concept="theropod" />
        <mention id="GUM_academic_theropod-15" variable="t" concept="theropod" />
        <mention id="GUM_academic_theropod-19" variable="t" concept="theropod" />
        <mention id="GUM_academic_theropod-22" variable="t" concept="theropod" />
        <mention id="GUM_academic_theropod-28" variable="t" concept="theropod" />
        <mention id="GUM_academic_theropod-29" variable="t5" concept="theropod" />
        <mention id="GUM_academic_theropod-36" variable="t2" concept="theropod" />
        <mention id="GUM_academic_theropod-40" variable="t" concept="theropod" />
      </identchain>
      <identchain relationid="rel-38">
        <mention id="GUM_academic_theropod-14" variable="b" concept="bird" />
        <mention id="GUM_academic_theropod-15" variable="b" concept="bird" />
        <mention id="GUM_academic_theropod-19" variable="b" concept="bird" />
        <mention id="GUM_academic_theropod-28" variable="b" concept="bird" />
        <implicitrole id="GUM_academic_theropod-28" parentvariable="l" parentconcept="lose-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-39">
        <mention id="GUM_academic_theropod-14" variable="d" concept="differ-02" />
        <mention id="GUM_academic_theropod-22" variable="d" concept="differ-02" />
      </identchain>
      <identchain relationid="rel-40">
        <mention id="GUM_academic_theropod-15" variable="f" concept="femur" />
        <implicitrole id="GUM_academic_theropod-15" parentvariable="o" parentconcept="orient-01" argument="ARG1" />
        <mention id="GUM_academic_theropod-16" variable="f2" concept="femur" />
        <mention id="GUM_academic_theropod-17" variable="f" concept="femur" />
        <mention id="GUM_academic_theropod-19" variable="f2" concept="femur" />
        <mention id="GUM_academic_theropod-20" variable="f" concept="femur" />
        <mention id="GUM_academic_theropod-31" variable="f" concept="femur" />
        <mention id="GUM_academic_theropod-32" variable="f" concept="femur" />
      </identchain>
      <identchain relationid="rel-41">
        <mention id="GUM_academic_theropod-16" variable="d3" concept="differ-02" />
        <mention id="GUM_academic_theropod-17" variable="c2" concept="change-01" />
      </identchain>
      <identchain relationid="rel-42">
        <mention id="GUM_academic_theropod-17" variable="s2" concept="study-01" />
        <mention id="GUM_academic_theropod-23" variable="s" concept="study-01" />
        <mention id="GUM_academic_theropod-31" variable="s2" concept="study-01" />
        <mention id="GUM_academic_theropod-36" variable="h2" concept="here" />
        <mention id="GUM_academic_theropod-37" variable="a" concept="approach-02" />
        <mention id="GUM_academic_theropod-40" variable="a2" concept="approach-02" />
      </identchain>
      <identchain relationid="rel-43">
        <mention id="GUM_academic_theropod-17" variable="i" concept="individual" />
        <mention id="GUM_academic_theropod-18" variable="g2" concept="group" />
      </identchain>
      <identchain relationid="rel-44">
        <mention id="GUM_academic_theropod-18" variable="d" concept="differ-02" />
        <mention id="GUM_academic_theropod-19" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-45">
        <mention id="GUM_academic_theropod-19" variable="p2" concept="posture" />
        <mention id="GUM_academic_theropod-19" variable="p4" concept="posture" />
      </identchain>
      <identchain relationid="rel-46">
        <mention id="GUM_academic_theropod-21" variable="m2" concept="moment" />
        <mention id="GUM_academic_theropod-21" variable="m5" concept="moment" />
      </identchain>
      <identchain relationid="rel-47">
        <mention id="GUM_academic_theropod-21" variable="r" concept="reduce-01" />
        <mention id="GUM_academic_theropod-22" variable="t3" concept="this" />
        <implicitrole id="GUM_academic_theropod-22" parentvariable="s" parentconcept="support-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-48">
        <mention id="GUM_academic_theropod-22" variable="b" concept="bird" />
        <mention id="GUM_academic_theropod-34" variable="b" concept="bird" />
        <mention id="GUM_academic_theropod-36" variable="b2" concept="bird" />
        <mention id="GUM_academic_theropod-41" variable="b" concept="bird" />
      </identchain>
      <identchain relationid="rel-49">
        <mention id="GUM_academic_theropod-27" variable="d" concept="displace-01" />
        <mention id="GUM_academic_theropod-33" variable="d" concept="displace-01" />
        <mention id="GUM_academic_theropod-37" variable="d2" concept="displace-01" />
        <mention id="GUM_academic_theropod-38" variable="d" concept="displace-01" />
      </identchain>
      <identchain relationid="rel-50">
        <mention id="GUM_academic_theropod-29" variable="t4" concept="tail" />
        <mention id="GUM_academic_theropod-30" variable="t2" concept="tail" />
        <mention id="GUM_academic_theropod-37" variable="t" concept="tail" />
        <mention id="GUM_academic_theropod-38" variable="t2" concept="tail" />
      </identchain>
      <identchain relationid="rel-51">
        <mention id="GUM_academic_theropod-29" variable="m3" concept="mass" />
        <mention id="GUM_academic_theropod-31" variable="m2" concept="mass" />
      </identchain>
      <identchain relationid="rel-52">
        <mention id="GUM_academic_theropod-30" variable="m" concept="mass" />
        <mention id="GUM_academic_theropod-39" variable="m" concept="mass" />
      </identchain>
      <identchain relationid="rel-53">
        <mention id="GUM_academic_theropod-32" variable="r" concept="resemble-01" />
        <mention id="GUM_academic_theropod-33" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-54">
        <mention id="GUM_academic_theropod-32" variable="t" concept="thing" />
        <mention id="GUM_academic_theropod-33" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-55">
        <mention id="GUM_academic_theropod-34" variable="l" concept="locomotion" />
        <mention id="GUM_academic_theropod-36" variable="l2" concept="locomotion" />
      </identchain>
      <identchain relationid="rel-56">
        <mention id="GUM_academic_theropod-37" variable="c2" concept="caveat" />
        <mention id="GUM_academic_theropod-38" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-57">
        <mention id="GUM_academic_theropod-37" variable="r" concept="reduce-01" />
        <implicitrole id="GUM_academic_theropod-37" parentvariable="i" parentconcept="instead-of-91" argument="ARG2" />
        <mention id="GUM_academic_theropod-38" variable="r" concept="reduce-01" />
        <implicitrole id="GUM_academic_theropod-38" parentvariable="h" parentconcept="have-degree-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-58">
        <mention id="GUM_academic_theropod-39" variable="a" concept="and" />
        <mention id="GUM_academic_theropod-39" variable="t2" concept="this" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
