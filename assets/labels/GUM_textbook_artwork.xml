<document>
  <sentences docid="GUM_textbook_artwork">
    <amr id="GUM_textbook_artwork-1" order="1" />
    <amr id="GUM_textbook_artwork-2" order="2" />
    <amr id="GUM_textbook_artwork-3" order="3" />
    <amr id="GUM_textbook_artwork-4" order="4" />
    <amr id="GUM_textbook_artwork-5" order="5" />
    <amr id="GUM_textbook_artwork-6" order="6" />
    <amr id="GUM_textbook_artwork-7" order="7" />
    <amr id="GUM_textbook_artwork-8" order="8" />
    <amr id="GUM_textbook_artwork-9" order="9" />
    <amr id="GUM_textbook_artwork-10" order="10" />
    <amr id="GUM_textbook_artwork-11" order="11" />
    <amr id="GUM_textbook_artwork-12" order="12" />
    <amr id="GUM_textbook_artwork-13" order="13" />
    <amr id="GUM_textbook_artwork-14" order="14" />
    <amr id="GUM_textbook_artwork-15" order="15" />
    <amr id="GUM_textbook_artwork-16" order="16" />
    <amr id="GUM_textbook_artwork-17" order="17" />
    <amr id="GUM_textbook_artwork-18" order="18" />
    <amr id="GUM_textbook_artwork-19" order="19" />
    <amr id="GUM_textbook_artwork-20" order="20" />
    <amr id="GUM_textbook_artwork-21" order="21" />
    <amr id="GUM_textbook_artwork-22" order="22" />
    <amr id="GUM_textbook_artwork-23" order="23" />
    <amr id="GUM_textbook_artwork-24" order="24" />
    <amr id="GUM_textbook_artwork-25" order="25" />
    <amr id="GUM_textbook_artwork-26" order="26" />
    <amr id="GUM_textbook_artwork-27" order="27" />
    <amr id="GUM_textbook_artwork-28" order="28" />
    <amr id="GUM_textbook_artwork-29" order="29" />
    <amr id="GUM_textbook_artwork-30" order="30" />
    <amr id="GUM_textbook_artwork-31" order="31" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="GUM_textbook_artwork-1" variable="w" concept="we" />
        <mention id="GUM_textbook_artwork-3" variable="w" concept="we" />
        <mention id="GUM_textbook_artwork-11" variable="w" concept="we" />
        <mention id="GUM_textbook_artwork-26" variable="w" concept="we" />
        <implicitrole id="GUM_textbook_artwork-26" parentvariable="s4" parentconcept="survive-01" argument="ARG0" />
        <implicitrole id="GUM_textbook_artwork-26" parentvariable="r4" parentconcept="reproduce-01" argument="ARG0" />
        <mention id="GUM_textbook_artwork-27" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="GUM_textbook_artwork-1" variable="b" concept="beauty" />
        <mention id="GUM_textbook_artwork-2" variable="b" concept="beauty" />
        <mention id="GUM_textbook_artwork-3" variable="b" concept="beauty" />
        <mention id="GUM_textbook_artwork-3" variable="l" concept="language" />
        <mention id="GUM_textbook_artwork-4" variable="b2" concept="beauty" />
        <mention id="GUM_textbook_artwork-6" variable="p3" concept="product" />
        <mention id="GUM_textbook_artwork-18" variable="b" concept="beauty" />
        <implicitrole id="GUM_textbook_artwork-19" parentvariable="p" parentconcept="please-01" argument="ARG0" />
        <mention id="GUM_textbook_artwork-20" variable="b" concept="beauty" />
        <mention id="GUM_textbook_artwork-23" variable="b" concept="beauty" />
        <mention id="GUM_textbook_artwork-24" variable="b" concept="beautiful-02" />
        <mention id="GUM_textbook_artwork-25" variable="b" concept="beauty" />
        <mention id="GUM_textbook_artwork-27" variable="b" concept="beauty" />
        <mention id="GUM_textbook_artwork-28" variable="b" concept="beauty" />
        <mention id="GUM_textbook_artwork-29" variable="b" concept="beauty" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="GUM_textbook_artwork-1" variable="c" concept="country" />
        <mention id="GUM_textbook_artwork-3" variable="c3" concept="country" />
        <mention id="GUM_textbook_artwork-5" variable="c2" concept="country" />
        <mention id="GUM_textbook_artwork-6" variable="c2" concept="country" />
        <mention id="GUM_textbook_artwork-7" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="GUM_textbook_artwork-2" variable="w" concept="world-region" />
        <mention id="GUM_textbook_artwork-4" variable="w" concept="world-region" />
        <mention id="GUM_textbook_artwork-7" variable="w" concept="world-region" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="GUM_textbook_artwork-2" variable="t" concept="tradition" />
        <implicitrole id="GUM_textbook_artwork-3" parentvariable="d" parentconcept="differ-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="GUM_textbook_artwork-3" variable="w2" concept="write-01" />
        <implicitrole id="GUM_textbook_artwork-3" parentvariable="p" parentconcept="present-02" argument="ARG2" />
        <implicitrole id="GUM_textbook_artwork-3" parentvariable="d" parentconcept="differ-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="GUM_textbook_artwork-5" variable="p" concept="person" />
        <mention id="GUM_textbook_artwork-5" variable="t2" concept="treatise" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="GUM_textbook_artwork-6" variable="s" concept="shen" />
        <mention id="GUM_textbook_artwork-6" variable="s2" concept="spiritual" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="GUM_textbook_artwork-6" variable="m2" concept="miao" />
        <mention id="GUM_textbook_artwork-6" variable="s3" concept="subtle" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="GUM_textbook_artwork-8" variable="a" concept="artwork" />
        <mention id="GUM_textbook_artwork-12" variable="a3" concept="artwork" />
        <mention id="GUM_textbook_artwork-12" variable="a8" concept="artwork" />
        <mention id="GUM_textbook_artwork-17" variable="a2" concept="artwork" />
        <mention id="GUM_textbook_artwork-25" variable="a2" concept="artwork" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="GUM_textbook_artwork-8" variable="a2" concept="artworld" />
        <mention id="GUM_textbook_artwork-14" variable="a" concept="artworld" />
        <mention id="GUM_textbook_artwork-16" variable="a8" concept="artworld" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="GUM_textbook_artwork-11" variable="b" concept="beauty" />
        <mention id="GUM_textbook_artwork-14" variable="b" concept="beauty" />
        <mention id="GUM_textbook_artwork-16" variable="b" concept="beauty" />
        <mention id="GUM_textbook_artwork-21" variable="b" concept="beauty" />
        <mention id="GUM_textbook_artwork-21" variable="b2" concept="beauty" />
        <mention id="GUM_textbook_artwork-23" variable="b2" concept="beautiful-02" />
        <mention id="GUM_textbook_artwork-26" variable="b" concept="beauty" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="GUM_textbook_artwork-11" variable="p" concept="person" />
        <mention id="GUM_textbook_artwork-16" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="GUM_textbook_artwork-12" variable="q" concept="question-01" />
        <mention id="GUM_textbook_artwork-12" variable="t" concept="thing" />
        <mention id="GUM_textbook_artwork-25" variable="q" concept="question-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="GUM_textbook_artwork-12" variable="u" concept="update-01" />
        <mention id="GUM_textbook_artwork-13" variable="s" concept="situation" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="GUM_textbook_artwork-14" variable="a4" concept="art" />
        <mention id="GUM_textbook_artwork-15" variable="a" concept="art" />
        <mention id="GUM_textbook_artwork-16" variable="a4" concept="art" />
        <mention id="GUM_textbook_artwork-17" variable="a3" concept="art" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="GUM_textbook_artwork-18" variable="s" concept="shift-01" />
        <mention id="GUM_textbook_artwork-19" variable="s" concept="shift-01" />
        <mention id="GUM_textbook_artwork-22" variable="s" concept="shift-01" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="GUM_textbook_artwork-20" variable="r" concept="realism" />
        <mention id="GUM_textbook_artwork-21" variable="r2" concept="realism" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="GUM_textbook_artwork-20" variable="r2" concept="realism" />
        <mention id="GUM_textbook_artwork-21" variable="r3" concept="realism" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="GUM_textbook_artwork-21" variable="s" concept="subject" />
        <implicitrole id="GUM_textbook_artwork-21" parentvariable="d2" parentconcept="depend-01" argument="ARG1" />
        <mention id="GUM_textbook_artwork-23" variable="s" concept="subject" />
        <implicitrole id="GUM_textbook_artwork-23" parentvariable="i2" parentconcept="internal-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="GUM_textbook_artwork-22" variable="p2" concept="person" />
        <mention id="GUM_textbook_artwork-23" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="GUM_textbook_artwork-22" variable="p3" concept="person" />
        <mention id="GUM_textbook_artwork-24" variable="p" concept="person" />
        <mention id="GUM_textbook_artwork-30" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="GUM_textbook_artwork-23" variable="o" concept="object" />
        <mention id="GUM_textbook_artwork-23" variable="o2" concept="object" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="GUM_textbook_artwork-23" variable="s2" concept="sense" />
        <mention id="GUM_textbook_artwork-28" variable="s" concept="sense" />
        <implicitrole id="GUM_textbook_artwork-28" parentvariable="r" parentconcept="receive-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="GUM_textbook_artwork-23" variable="u" concept="uniform-02" />
        <mention id="GUM_textbook_artwork-27" variable="u" concept="uniformity" />
        <mention id="GUM_textbook_artwork-28" variable="u" concept="uniformity" />
      </identchain>
      <identchain relationid="rel-25">
        <mention id="GUM_textbook_artwork-24" variable="t" concept="thing" />
        <mention id="GUM_textbook_artwork-29" variable="t" concept="thing" />
        <implicitrole id="GUM_textbook_artwork-29" parentvariable="c" parentconcept="contemplate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-26">
        <mention id="GUM_textbook_artwork-24" variable="m" concept="mind" />
        <mention id="GUM_textbook_artwork-29" variable="m3" concept="mind" />
      </identchain>
      <identchain relationid="rel-27">
        <mention id="GUM_textbook_artwork-24" variable="s" concept="seek-01" />
        <mention id="GUM_textbook_artwork-30" variable="s" concept="seek-01" />
      </identchain>
      <identchain relationid="rel-28">
        <mention id="GUM_textbook_artwork-24" variable="b2" concept="beauty" />
        <mention id="GUM_textbook_artwork-30" variable="b" concept="beautiful-02" />
      </identchain>
      <identchain relationid="rel-29">
        <mention id="GUM_textbook_artwork-25" variable="t" concept="theory" />
        <mention id="GUM_textbook_artwork-26" variable="t" concept="theory" />
        <mention id="GUM_textbook_artwork-31" variable="a" concept="account" />
      </identchain>
      <identchain relationid="rel-30">
        <mention id="GUM_textbook_artwork-27" variable="i" concept="idea" />
        <mention id="GUM_textbook_artwork-28" variable="i2" concept="idea" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
